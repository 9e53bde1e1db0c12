/** Waits for all, even after one has failed, so that nothing is still running when the error is thrown. */
export async function settleAll<T>(
  work: readonly Promise<T>[],
  onFailure: (error: unknown) => void = () => undefined,
): Promise<T[]> {
  await Promise.all(work.map((promise) => promise.catch(onFailure)));
  return Promise.all(work);
}
