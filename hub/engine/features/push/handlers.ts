import { oneAtATime } from '../../../../spec/runtime/one-at-a-time.ts';
import { problem, type ProblemReply, type PushHandlers } from '../../../../spec/runtime/server.ts';
import type { Core } from '../../core/engine/feature.ts';
import { approvalOrRefusal } from '../../core/gate/forms.ts';
import type { Caller } from '../../core/sessions/caller.ts';
import { messageOf } from '../../core/util/text.ts';
import type { PushBackend } from './backend.ts';
import { ensureSigningKey, isBrowserKey } from './keys.ts';
import { isPushService } from './services.ts';
import { SHOW_TEXT } from './show-text.ts';
import { strings } from './strings.ts';
import {
  currentSubscriptions,
  dropSubscription,
  saveSubscription,
  setShowText,
  type Subscription,
} from './subscriptions.ts';

/** Each costs the host one of an invocation's outside requests. */
const MAX_SUBSCRIPTIONS = 10;

export function pushHandlers(core: Core, backendIfOn: () => PushBackend | undefined): PushHandlers<Caller> {
  const { ports } = core;
  const { sql } = ports;
  const t = (): typeof strings.en => strings[ports.settings().language];
  const inOrder = oneAtATime();

  function backend(): PushBackend {
    const found = backendIfOn();
    if (!found) throw new Error('Web Push is switched off.');
    return found;
  }

  const subscriptionOf = ({ device }: Caller): Subscription | undefined =>
    currentSubscriptions(sql, backend()).find((subscription) => subscription.device === device);

  /** One at a time, or two devices could each make a first key. */
  function publicKey(): Promise<string | ProblemReply<409, 'no_push_key'>> {
    return inOrder(() => ensureSigningKey(backend())).catch((error: unknown) =>
      problem(409, 'no_push_key', t().noKey(messageOf(error))),
    );
  }

  return {
    pushView(_, caller) {
      const found = subscriptionOf(caller);
      const subscription = found && {
        endpoint: found.endpoint,
        show_text: found.show_text === 1,
        failure: found.failure ?? undefined,
      };
      return { status: 200, body: { subscription } };
    },

    async pushKey() {
      const key = await publicKey();
      return typeof key === 'string' ? { status: 200, body: { public_key: key } } : key;
    },

    async pushSubscribe({ body }, { device }) {
      if (!isPushService(body.endpoint)) return problem(400, 'unknown_push_service', t().unknownService);
      if (!(await isBrowserKey(body.keys.p256dh))) return problem(400, 'bad_push_key', t().badKey);
      if (!device || !backend().hasDevice(device)) return problem(409, 'no_device', t().noDevice);
      const key = await publicKey();
      if (typeof key !== 'string') return key;
      const others = currentSubscriptions(sql, backend()).filter(
        (other) => other.device !== device && other.endpoint !== body.endpoint,
      );
      if (others.length >= MAX_SUBSCRIPTIONS)
        return problem(429, 'too_many_subscriptions', t().tooMany(MAX_SUBSCRIPTIONS));
      saveSubscription(sql, device, body, key);
      return { status: 204 };
    },

    async pushUpdate({ body }, caller) {
      const subscription = subscriptionOf(caller);
      if (!subscription) return problem(409, 'not_subscribed', t().notSubscribed);
      if (!body.show_text) setShowText(sql, subscription.id, false);
      if (!body.show_text || subscription.show_text) return { status: 204 };
      const gated = await core.submitForm(SHOW_TEXT, { subscription: subscription.id }, caller);
      return approvalOrRefusal(gated);
    },

    pushUnsubscribe(_, caller) {
      const subscription = subscriptionOf(caller);
      if (subscription) dropSubscription(sql, subscription);
      return { status: 204 };
    },
  };
}
