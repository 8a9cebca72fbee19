# Builds this game and publishes it on GitHub Pages, at each push to the default branch.
# Once, in the repository's Settings, under Pages, set Source to "GitHub Actions".
name: Publish the player aids

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    env:
      GAME: games/@GAME@ # its last part is in the game's web address
    steps:
      - uses: actions/checkout@v5
        with:
          path: ${{ env.GAME }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Pango
        run: |
          sudo apt-get update
          sudo apt-get install --yes libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Install its libraries
        run: python -m pip install --require-hashes --requirement "$GAME"/.github/colt_leaflet.lock
      # From the copy in this repository. colt-leaflet is in no registry, so never ask pip for it
      # by name: whatever answered would be somebody else's.
      - name: Install colt-leaflet
        run: python -m pip install --no-deps "$GAME"/.github/colt_leaflet-*.whl
      - name: Build
        run: |
          shopt -s nullglob
          for paper in letter a4; do
            colt-leaflet build "$GAME" --out site --paper "$paper"
            for file in "$GAME"/translations/*.po; do
              colt-leaflet build "$GAME" --out site --paper "$paper" --lang "$(basename "$file" .po)"
            done
            colt-leaflet calibrate --out site --paper "$paper"
          done
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
