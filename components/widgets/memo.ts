import { dequal } from 'dequal/lite';
import { Component, type ComponentChild, type ComponentClass } from 'preact';

/**
 * Redraws a view only when its props, which must be plain data, have changed in value.
 * The `memo` of preact/compat would also change how every input's events behave.
 */
export function memo<Props extends object>(draw: (props: Props) => ComponentChild): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return !dequal(this.props, next);
    }

    override render(): ComponentChild {
      return draw(this.props);
    }
  };
}
