import {
  configuring,
  installingGloballyWith,
  installingWith,
  programs,
  type CommandTable,
} from '../command-table.js';

export const commands: CommandTable = {
  manager: [programs('npm|pnpm|yarn')],
  test: [programs('ava|tap|tape|uvu|borp|jasmine|karma'), /^((deno|ng) test|cypress run)\b/],
  build: [
    programs('tsup|tsdown|bunchee|pkgroll|unbuild|obuild|zshy|microbundle'),
    programs('rollup|rolldown|webpack|esbuild|babel'),
    /^(vite|next|nuxt|astro|ng|ncc|parcel|react-scripts) build\b/,
  ],
  writesProject: [
    programs('rimraf|premove|del(-cli)?|shx|mkdirp|make-dir|cpy|cpx|ncp|copyfiles'),
    programs('tsc-alias|tshy|swc|terser|uglifyjs|browserify|postcss|tailwindcss|sass|lessc'),
    programs('typedoc|api-extractor|dts-bundle-generator|downlevel-dts|oxfmt|prisma generate'),
    /^((svelte-kit|astro) sync|(nux[it]|wxt) prepare|(next|react-router) typegen)\b/,
  ],
  install: [installingWith('npm|pnpm|yarn|bun'), /^yarn( -\S+)*$/],
  globalInstall: [
    /^(corepack|nvm)\b/,
    installingGloballyWith('playwright|cypress'),
    /^(npm|pnpm|yarn|bun) (.* )?(-g|--global|global)( |$)/,
  ],
  changesMachine: [configuring('npm|pnpm|yarn')],
  changesFiles: [/^(rimraf|premove|del|shx|cp[xy]|ncp|copyfiles)\b/],
  publishes: [programs('changesets?|np|bumpp|gh-pages|pkg-pr-new|vsce|ovsx')],
};
