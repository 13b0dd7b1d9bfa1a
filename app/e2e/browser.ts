export { launchOptions } from '../../conformance/browser.ts';
