// Holds the styles to the browsers that package.json lists.
export default {
  plugins: ["stylelint-browser-compat", "stylelint-plugin-use-baseline"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          prefix: true,
          partialImplementation: true,
          // A browser that lacks one of these loses nothing that play needs, or has a plainer value before it.
          features: [
            "properties.-webkit-tap-highlight-color",
            "properties.-webkit-touch-callout",
            "properties.align-content.flex_context.safe_unsafe",
            "properties.justify-content.flex_context.safe_unsafe",
            "properties.forced-color-adjust",
            "properties.resize",
            "properties.scrollbar-width",
            "properties.text-size-adjust",
            "properties.text-wrap",
          ],
        },
      },
    ],
    // The rule above does not look at functions or nesting. Whatever every browser had by 2022, those browsers have.
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        // These came by Safari 16.2 and Chrome 111.
        ignoreFunctions: ["color-mix", "sin", "cos"],
        ignoreUnits: [/^cq/],
        ignoreAtRules: [/./],
        ignoreProperties: { "/./": ["/./"] },
        ignoreSelectors: [/^(?!nesting)/],
      },
    ],
  },
};
