// Holds the scripts that ship to the browsers that package.json lists. Biome does all other linting.
import compat from "eslint-plugin-compat";

export default [{ ...compat.configs["flat/recommended"], settings: { lintAllEsApis: true } }];
