export function mountCode(_root: HTMLElement, _signal: AbortSignal): void {}
