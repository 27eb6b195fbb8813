import {
  configuring,
  installingGloballyWith,
  programs,
  type ActionTable,
  type CommandTable,
} from '../command-table.js';

export const commands: CommandTable = {
  manager: [programs('go')],
  test: [programs('ginkgo')],
  buildsForItself: [/^(go|golangci-lint) /],
  writesProject: [
    programs('go (generate|mod (tidy|vendor))|mockgen|mockery|stringer|gofumpt'),
    /^go run \./,
  ],
  harmless: [/^go (list|env|version)\b/],
  install: [/^go mod download/],
  globalInstall: [installingGloballyWith('go')],
  changesMachine: [configuring('go')],
  publishes: [programs('goreleaser|goveralls')],
};

export const actions: ActionTable = {
  'golangci/golangci-lint-action': ({ args = '' }) => `golangci-lint run ${args}`,
  'dominikh/staticcheck-action': () => 'staticcheck ./...',
};
