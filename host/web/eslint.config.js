import js from "@eslint/js";

// The type checker knows which names exist.
export default [js.configs.recommended, { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } }];
