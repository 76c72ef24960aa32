/** In lower case and without accents, which is how every list of words is spelt. */
export const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
