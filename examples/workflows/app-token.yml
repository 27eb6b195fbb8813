# Fix PRs from a GitHub App start your CI like anyone's, and the App's commits can be signed.
#
# 1. Make an App with write access to Contents and Pull requests, and install it here.
# 2. Add the variable PROCTOR_APP_CLIENT_ID and the secret PROCTOR_APP_PRIVATE_KEY.
# 3. For signed commits, put `sign_commits: true` in .pr-test.yml on the base branch.
#
# The jobs are split as in split-jobs.yml, so that the App's key is never beside the PR's code.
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
  propose:
    name: Test and propose
    # This only saves starting a runner. PRoctor checks the command, and its author's access.
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && github.event.comment.user.type != 'Bot' &&
      contains(github.event.comment.body, '/proctor'))
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read # fetch the PR
      pull-requests: read # read the PR and its comments
    # On the job, so that an unrelated comment never joins the queue. No comment cancels a run.
    concurrency:
      group: proctor-propose-${{ github.event.pull_request.number || github.event.issue.number || inputs.pr-number }}
      cancel-in-progress: ${{ github.event_name == 'pull_request' }}
    outputs:
      proposed: ${{ steps.proctor.outputs.run-dir != '' }}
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

      - id: proctor
        uses: OWNER/proctor@v1
        with:
          stage: propose
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          pr-number: ${{ inputs.pr-number }}

      # Failing tests fail the step above, and that is when there is something to publish.
      - if: ${{ !cancelled() && steps.proctor.outputs.run-dir }}
        uses: actions/upload-artifact@v7
        with:
          name: proctor-run
          path: ${{ steps.proctor.outputs.run-dir }}
          include-hidden-files: true # the folder is under .proctor/
          if-no-files-found: error
          overwrite: true # when the job is re-run
          retention-days: 7

  publish:
    name: Publish
    needs: propose
    # Also when nothing was proposed: a command such as `/proctor help` is answered here.
    # A push from a fork or from Dependabot gets no secrets. Its result is the first job's summary.
    if: >-
      !cancelled() &&
      (needs.propose.result == 'success' || needs.propose.outputs.proposed == 'true') &&
      (github.event_name != 'pull_request' || github.secret_source == 'Actions')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: {} # everything is done with the App's token
    concurrency:
      group: proctor-publish-${{ github.event.pull_request.number || github.event.issue.number || inputs.pr-number }}
    steps:
      # Add no checkout, and no step that installs, builds or tests: this job can write.
      - if: needs.propose.outputs.proposed == 'true'
        uses: actions/download-artifact@v8
        with:
          name: proctor-run
          path: ${{ runner.temp }}/proctor-run

      - id: app
        uses: actions/create-github-app-token@v3.1.1
        with:
          client-id: ${{ vars.PROCTOR_APP_CLIENT_ID }}
          private-key: ${{ secrets.PROCTOR_APP_PRIVATE_KEY }}
          permission-contents: write # push the fix branch
          permission-pull-requests: write # open the fix PR, and comment

      - uses: OWNER/proctor@v1
        with:
          stage: publish
          github-token: ${{ steps.app.outputs.token }}
          run-dir: ${{ runner.temp }}/proctor-run
          pr-number: ${{ inputs.pr-number }}
          fail-on-failures: false # the first job's check is already red
