export type Refusal = 'stateTooLarge' | 'offerTooLarge';

/** What the shell passes on from a widget, checked and cut to size. */
export type WidgetMessage =
  | { type: 'tau.widget.size'; height: number }
  | { type: 'tau.widget.escape' }
  | { type: 'tau.widget.left' }
  | { type: 'tau.widget.save'; json: string }
  | { type: 'tau.widget.say'; text: string }
  | { type: 'tau.widget.error'; message: string; line?: number }
  | { type: 'tau.widget.refused'; why: Refusal };
