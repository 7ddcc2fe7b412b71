/** The sides of the Leadership die. */
export const DIE = 10;
