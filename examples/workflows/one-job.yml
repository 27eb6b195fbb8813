# Save as .github/workflows/proctor.yml, and add the secret ANTHROPIC_API_KEY.
# For the fix PR to open, turn on Settings > Actions > General >
# "Allow GitHub Actions to create and approve pull requests".
name: PRoctor

on:
  pull_request:
    types: [opened, synchronize, reopened, closed] # closed: to close its leftover fix PRs
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pr-number:
        description: The pull request to fix
        required: true

permissions: {}

jobs:
  proctor:
    name: Test and fix
    # This only saves starting a runner. PRoctor checks the command, and its author's access.
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && github.event.comment.user.type != 'Bot' &&
      contains(github.event.comment.body, '/proctor'))
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: write # push the fix branch
      pull-requests: write # open the fix PR, and comment
    # On the job, so that an unrelated comment never joins the queue. No comment cancels a run.
    concurrency:
      group: proctor-${{ github.event.pull_request.number || github.event.issue.number || inputs.pr-number }}
      cancel-in-progress: ${{ github.event_name == 'pull_request' }}
    steps:
      # Add no `ref:`. A comment's run holds secrets even when the PR is from a fork, so it must
      # stay on the default branch. PRoctor fetches the PR itself, and refuses a fork's there.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      # Set up your language here. PRoctor installs the PR's dependencies from its lock file.
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false # a run on the default branch must cache nothing from a PR

      - uses: OWNER/proctor@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          pr-number: ${{ inputs.pr-number }}
