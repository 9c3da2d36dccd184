/** The languages of the host's own catalogues. The server answers in this file's place with their tags. */
export const HOSTED = [];
