version: 2
updates:
  # Libraries are bundled, so an update of one also needs `npm run bundle`.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      compatible:
        update-types: [minor, patch]
    ignore:
      # ncc and typescript-eslint do not work with a later TypeScript yet.
      - dependency-name: typescript
        versions: ['>=6.1']
      # The CLI runs on Node 20: its types must say so, and commander 15 needs Node 22.
      - dependency-name: '@types/node'
        versions: ['>=21']
      - dependency-name: commander
        versions: ['>=15']

  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    cooldown:
      default-days: 7
    groups:
      actions:
        patterns: ['*']
