name: issuebot
description: Gives a new issue the first reply that a good maintainer would.
branding:
  icon: message-square
  color: green

inputs:
  token:
    description: A token that may write issues and read contents.
    default: ${{ github.token }}
  login:
    description: The token's account, such as my-app[bot]. Only a GitHub App's token needs it.
  profile:
    description: A built-in profile, such as pytorch. One named in .github/issuebot/ wins over it.
  dry-run:
    description: With true, the job summary shows the decision and no issue is changed.

runs:
  using: composite
  steps:
    - name: Find Python
      id: python
      shell: bash
      run: |
        suits() { python3 -c 'import sys, pip, venv; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }
        # Gitea's and Forgejo's jobs often run in a Debian container, which setup-python has no build for.
        if ! suits && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends python3-pip >/dev/null
        fi
        suits || echo missing=true >>"$GITHUB_OUTPUT"

    - name: Fetch Python
      if: steps.python.outputs.missing == 'true'
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"

    - name: Install the requirements
      shell: bash
      run: |
        python3 -m venv --without-pip "$RUNNER_TEMP/issuebot-venv"
        python3 -m pip --python "$RUNNER_TEMP/issuebot-venv" install --quiet --disable-pip-version-check \
          --no-compile --no-deps -r "$GITHUB_ACTION_PATH/requirements.txt"

    - name: Restore earlier issues and answers
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/issuebot-cache
        key: issuebot-index-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: issuebot-index-

    # The bot reads the event's file itself, so no text of an issue passes through a shell.
    # It runs in its own folder, where a checkout's `.env` or `bot/` cannot be taken for its own.
    - name: Run issuebot
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        ISSUEBOT_LOGIN: ${{ inputs.login || env.ISSUEBOT_LOGIN }}
        ISSUEBOT_PROFILE: ${{ inputs.profile || env.ISSUEBOT_PROFILE }}
        ISSUEBOT_DRY_RUN: ${{ inputs.dry-run || env.ISSUEBOT_DRY_RUN }}
        ISSUEBOT_CACHE: ${{ runner.temp }}/issuebot-cache/index.sqlite
      run: |
        cd "$GITHUB_ACTION_PATH"
        "$RUNNER_TEMP/issuebot-venv/bin/python" -m bot run

    # GitHub keeps the cache read-only for runs that a stranger can start. A poll that failed
    # half way saves too, so that the next one carries on from there.
    - name: Save earlier issues and answers
      if: ${{ !cancelled() && (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') }}
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/issuebot-cache
        key: issuebot-index-${{ github.run_id }}-${{ github.run_attempt }}
