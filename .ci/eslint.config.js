const { configs } = require("@eslint/js");
const { browser, node } = require("globals");

module.exports = [
  { ignores: ["tests/data"] },
  configs.recommended,
  { languageOptions: { globals: { ...browser, ...node } } },
];
