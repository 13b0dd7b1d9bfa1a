import { own } from '../../util/json.ts';
import { type Listing, modelName } from './listing.ts';
import { snapshot } from './libraries.cjs';

/** A snapshot's date, or a word that picks a version or a route. None of them changes the price. */
const VERSION = /(-\d{8}|-\d{4}-\d{2}-\d{2}|-latest|:(latest|nitro|floor|exacto))$/;

/** What the service at `baseUrl` says of a model, or else its maker. */
export function findListing(modelId: string, baseUrl = ''): Listing | undefined {
  const { makers, services } = snapshot();
  const service = own(services, URL.parse(baseUrl)?.hostname ?? '');
  const name = modelName(modelId);
  return (
    (service && own(service, modelId.toLowerCase())) ??
    own(makers, name) ??
    own(makers, name.replace(VERSION, ''))
  );
}
