// The published types lack the options that drop layout features and hints.
declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { targetFormat: 'sfnt'; keepFeatures: string[]; noHinting: boolean },
  ): Promise<Buffer>;
}
