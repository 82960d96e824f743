import { setIcon } from "obsidian";
import type { ComponentChildren, VNode } from "preact";
import { useCallback } from "preact/hooks";

interface ChipsProps {
  label: string;
  options: readonly (string | { value: string; label: string })[];
  isOn: (value: string) => boolean;
  toggle: (value: string) => void;
}

/** Options as buttons: one tap each, where a menu takes two. */
export function Chips({ label, options, isOn, toggle }: ChipsProps): VNode {
  return (
    <div class="magic-cast-row" role="group" aria-label={label}>
      {options.map((option) => {
        const { value, label: text } = typeof option === "string" ? { value: option, label: option } : option;
        return (
          <button
            key={value}
            type="button"
            class="magic-cast-chip"
            aria-pressed={isOn(value)}
            onClick={() => toggle(value)}
          >
            {text}
          </button>
        );
      })}
    </div>
  );
}

interface StepperProps {
  label: string;
  min: number;
  max: number;
  text: string;
  /** The value in force while the field is empty. */
  present?: string;
  stepsFrom?: number;
  change: (text: string) => void;
}

/** A number that can be set without a keyboard. */
export function Stepper({ label, min, max, text, present = "", stepsFrom = 0, change }: StepperProps): VNode {
  const step = (by: number): void => {
    const from = parseInt((text.trim() || present || String(stepsFrom)).replace(/[−–]/, "-")) || 0;
    change(String(Math.max(min, Math.min(max, from + by))));
  };
  return (
    <div class="magic-cast-stepper">
      <button type="button" aria-label={`${label}: less`} onClick={() => step(-1)}>
        −
      </button>
      <input
        type="text"
        inputMode={min < 0 ? "text" : "numeric"}
        aria-label={label}
        placeholder={present}
        value={text}
        onInput={(event) => change(event.currentTarget.value)}
      />
      <button type="button" aria-label={`${label}: more`} onClick={() => step(1)}>
        +
      </button>
    </div>
  );
}

export function Icon({ name }: { name: string }): VNode {
  const draw = useCallback((element: HTMLElement | null) => void (element && setIcon(element, name)), [name]);
  return <span class="magic-cast-icon" aria-hidden="true" ref={draw} />;
}

interface FormProps {
  class?: string;
  submit: () => void;
  children: ComponentChildren;
}

/** Enter in a field, or any button without a type, submits it. */
export function Form({ submit, ...rest }: FormProps): VNode {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    />
  );
}

/** A ref that focuses the element's first field, or else the element. */
export function takeFocus(element: HTMLElement | null): void {
  // A dialog is drawn before it is on screen, and the app then focuses its first control.
  if (element) queueMicrotask(() => (element.querySelector("input") ?? element).focus());
}
