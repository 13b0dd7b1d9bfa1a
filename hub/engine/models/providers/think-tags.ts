const OPEN_TAG = '<think>';
const CLOSE_TAG = '</think>';

interface Piece {
  type: 'text' | 'reasoning';
  text: string;
}

/**
 * Splits streamed content into a leading `<think>` block and the text after it. Only a reply's start
 * can open one, so a reply that merely mentions the tag stays whole.
 */
export class ThinkTags {
  #state: 'start' | 'thinking' | 'after_thinking' | 'text' = 'start';
  /** What may yet turn out to be a tag. */
  #held = '';

  push(delta: string): Piece[] {
    const content = this.#held + delta;
    this.#held = '';
    switch (this.#state) {
      case 'start':
        return this.#start(content);
      case 'thinking':
        return this.#think(content);
      case 'after_thinking':
        if (content.trim()) this.#state = 'text';
        return pieces('text', content.trimStart());
      case 'text':
        return pieces('text', content);
    }
  }

  /** Gives up what was held back, once no more content is coming. */
  flush(): Piece[] {
    const held = this.#held;
    this.#held = '';
    return pieces(this.#state === 'thinking' ? 'reasoning' : 'text', held);
  }

  #start(content: string): Piece[] {
    const lead = content.trimStart();
    if (lead.startsWith(OPEN_TAG)) {
      this.#state = 'thinking';
      return this.push(lead.slice(OPEN_TAG.length));
    }
    // The length bounds how long a model that writes only blanks goes unheard.
    if (OPEN_TAG.startsWith(lead) && content.length < 100) {
      this.#held = content;
      return [];
    }
    this.#state = 'text';
    return pieces('text', content);
  }

  #think(content: string): Piece[] {
    const end = content.indexOf(CLOSE_TAG);
    if (end >= 0) {
      this.#state = 'after_thinking';
      return [
        ...pieces('reasoning', content.slice(0, end)),
        ...this.push(content.slice(end + CLOSE_TAG.length)),
      ];
    }
    const tail = content.slice(Math.max(0, content.lastIndexOf('<')));
    if (CLOSE_TAG.startsWith(tail)) this.#held = tail;
    return pieces('reasoning', content.slice(0, content.length - this.#held.length));
  }
}

function pieces(type: Piece['type'], text: string): Piece[] {
  return text ? [{ type, text }] : [];
}
