import { inCurrentLanguage } from '../../strings/index.svelte.ts';
import { inEnglish, inTurkish } from '../../strings/numbers.ts';

const en = {
  lead: 'Let tau see the devices that you pick from your Home Assistant. Each change asks for your approval.',
  connected: (url: string) => `Connected to ${url}`,
  connecting: 'Connecting…',
  connection: 'Address and token',
  address: 'Address',
  token: 'Token',
  tokenHint:
    'In Home Assistant, open your profile, then Security, and create a long-lived access token. It is never shown again.',
  tokenKept: 'Leave it empty to keep the stored token.',
  connect: 'Connect',
  removal: {
    warning: 'Disconnect, and forget the token and what you picked? Routines that use these devices stop.',
    action: 'Disconnect',
    cancel: 'Cancel',
  },
  entities: 'What tau sees',
  entitiesHint: 'Your model can read the names and states of what you pick, and nothing of the rest.',
  picked: (count: number, all: number) => `${inEnglish(count)} of ${inEnglish(all)} picked`,
  pickAll: (count: number) => `Pick these ${inEnglish(count)}`,
  pickNone: 'Pick none of these',
  openDevices: 'Open Devices',
};

const tr: typeof en = {
  lead: 'Home Assistant’ınızdan seçtiğiniz cihazları tau görsün. Her değişiklikte onayınız istenir.',
  connected: (url) => `${url} adresine bağlı`,
  connecting: 'Bağlanıyor…',
  connection: 'Adres ve belirteç',
  address: 'Adres',
  token: 'Belirteç',
  tokenHint:
    'Home Assistant’ta profilinizi, ardından Güvenlik bölümünü açıp uzun ömürlü bir erişim belirteci oluşturun. Bir daha gösterilmez.',
  tokenKept: 'Kayıtlı belirteci korumak için boş bırakın.',
  connect: 'Bağlan',
  removal: {
    warning:
      'Bağlantı kesilsin, belirteç ve seçimleriniz unutulsun mu? Bu cihazları kullanan rutinler durur.',
    action: 'Bağlantıyı kes',
    cancel: 'Vazgeç',
  },
  entities: 'tau’nun gördükleri',
  entitiesHint: 'Modeliniz seçtiklerinizin adlarını ve durumlarını okuyabilir; geri kalanını göremez.',
  picked: (count, all) => `${inTurkish(all)} cihazdan ${inTurkish(count)} tanesi seçili`,
  pickAll: (count) => `Bunları seç (${inTurkish(count)})`,
  pickNone: 'Bunların hiçbirini seçme',
  openDevices: 'Cihazları aç',
};

export const strings = inCurrentLanguage({ en, tr });
