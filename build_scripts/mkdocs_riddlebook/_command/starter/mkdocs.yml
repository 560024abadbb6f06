site_name: My lessons
# The publishing workflow sets SITE_URL. The site works without it too.
site_url: !ENV [SITE_URL, null]
docs_dir: site_src

theme:
  name: material
  language: en # Or fr, es or de. README.md says what else to translate.
  font: false # No requests to another host.
  icon:
    logo: material/puzzle
  features:
    - navigation.instant # Remove this if you add mkdocs-static-i18n.
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: indigo
      accent: indigo
      toggle:
        icon: material/weather-night
        name: Switch to dark
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: indigo
      accent: indigo
      toggle:
        icon: material/weather-sunny
        name: Switch to light

plugins:
  - search
  - riddlebook

extra_css:
  - site.css
