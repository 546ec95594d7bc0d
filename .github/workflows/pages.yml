# Publishes the static site on GitHub Pages. docs/static-site.md says how to turn it on.
name: Pages

on:
  workflow_dispatch:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  publish:
    # A push publishes only where the repository's owner has asked for it.
    if: github.event_name == 'workflow_dispatch' || vars.SITE_RULESETS != ''
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build the site
        env:
          RULESETS: ${{ vars.SITE_RULESETS }}
        run: |
          options=()
          for ruleset in ${RULESETS//,/ }; do
            [ "$ruleset" = all ] || options+=(--ruleset "$ruleset")
          done
          python run.py site build/site "${options[@]}"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site
      - id: deployment
        uses: actions/deploy-pages@v4
