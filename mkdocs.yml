site_name: Riddlebook
site_description: Lessons that you play, about guessing games and search.
# The publishing workflow sets it. Instant navigation needs it; nothing else does.
site_url: !ENV [SITE_URL, null]
docs_dir: site_src

theme:
  name: material
  font: false # No requests to another host.
  icon:
    logo: material/help-box-multiple
  features:
    - navigation.instant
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
  - riddlebook:
      packages: [roman-numerals] # For the gallery's Roman gates.

markdown_extensions:
  - md_in_html
  - pymdownx.snippets: # The gallery shows its games' own files.
      base_path: !relative $config_dir/widgets
      check_paths: true

extra_css:
  - site.css

nav:
  - Home: index.md
  - Lessons:
      - lessons/hot-and-cold.md
      - lessons/trench-coat.md
      - lessons/larger-number.md
  - For teachers: teachers.md
  - For authors:
      - Blocks: authors.md
      - Questions: questions.md
      - First programs: python.md
      - Games: games.md
