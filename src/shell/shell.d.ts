// What the page's inline scripts give one another.
declare const stackhouseLanguages: {
  tags(): string[];
  nameOf(tag: string): string;
  resolve(choice: string): string;
  translate(tag: string, root: ParentNode): void;
  fetchMessages(tag: string): Promise<string | undefined>;
};

declare const stackhouseShell: { offerLanguages(): void };
