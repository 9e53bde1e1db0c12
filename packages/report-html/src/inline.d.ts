/** The build turns these into the text of a bundle. */
declare module "*?inline" {
  const text: string;
  export default text;
}
