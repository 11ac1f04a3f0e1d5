import { Component, type ComponentChild, type ComponentClass } from 'preact';

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isRecord(one) || !isRecord(other)) return false;
  for (const key in one) if (!isAlike(one[key], other[key])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

/**
 * Redraws a view only when its props, which must be plain data, have changed in value.
 * The `memo` of preact/compat would also change how every input's events behave.
 */
export function memo<Props extends object>(draw: (props: Props) => ComponentChild): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return !isAlike(this.props, next);
    }

    override render(): ComponentChild {
      return draw(this.props);
    }
  };
}
