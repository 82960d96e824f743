export interface ListedComponent {
  name: string;
  spell?: string;
  count: number;
  gp?: number;
  have: boolean;
  consumed?: boolean;
  line: number;
}

export function readComponentList(text: string): { items: ListedComponent[]; problems: string[] } {
  return { items: [], problems: text ? ["Component lists cannot be read yet."] : [] };
}
