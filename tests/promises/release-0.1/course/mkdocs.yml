site_name: A small course
docs_dir: site_src
theme: {name: material, font: false, palette: {scheme: default}}
extra_css: [site.css]

plugins:
  - search
  - riddlebook:
      maths: true
      offline: true
      time_limit: 120
      packages:
        - roman-numerals>=3
        - wheels/pips-1.0-py3-none-any.whl
      strings:
        parts.guesses_left: ["{n} essai", "{n} essais"]
        page.right: Bravo!
        page.progress: "{done} sur {n}"
        code.solved: Déjà résolu.
        slide_cut.cleared: Niveau {number} gagné

markdown_extensions:
  - admonition
  - md_in_html
  - pymdownx.tabbed: {alternate_style: true}
