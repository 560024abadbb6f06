"""A site that is written in French, with every kind of block, part and stock game."""

from mkdocs_riddlebook._site.games.files import STOCK_GAMES


def lesson(title, text):
    return f"---\nsummary: Une leçon.\nminutes: 5\n---\n# {title}\n{text}"


QUESTIONS = r"""
/// quiz | Lequel est premier ?
    id: choix

- [ ] Neuf
- [x] Sept

Rien ne divise sept.
///

/// quiz | Lesquels sont pairs ?
    id: plusieurs

- [x] Deux
- [ ] Trois
- [x] Quatre
///

/// question | Quel est le double de {{ it.n }} ?
    id: double
    variants: calculs.tirer
    count: 2
    answer: it.double
///

/// question | Quel est le quart de neuf ?
    id: nombre
    answer: 9/4
    form: lowest-terms
///

/// question | Résous $x^2 = 49$.
    id: liste
    answer: [7, -7]
///

/// question | Quelle figure a six côtés ?
    id: mot
    kind: text
    answer: hexagone
///

/// question | Développe $(x + 3)^2$.
    id: calcul
    kind: expression
    answer: x^2 + 6x + 9
    form: expanded
///

//// question | Quelle est sa longueur ?
    id: mesure
    answer: 12
    unit: cm

/// given
```figure
draw: calculs.tracer
alt: Un trait de douze centimètres.
```
///
////

/// question | Donne un nombre pair.
    id: pair
    mark: pairs.juger
    answer: 64
///

/// order | Classe du plus petit au plus grand.
    id: ordre

- Un
- Deux
- Trois
///

/// match | Classe les animaux.
    id: paires

- Baleine -> Mammifère
- Requin -> Poisson
///

/// gaps | Complète.
    id: trous

Un triangle a [[3 | trois]] côtés.

| Figure | Côtés |
|---|---|
| Carré | [[4]] |
///

/// gaps | Place les mots.
    id: banque
    bank: [vert]

Le ciel est [[bleu]].
///

//// hint
Essaie un cas plus petit.

/// question | Combien font un et un ?
    answer: 2
///
////

/// solution
La réponse est <spoiler>{{ calculs.TOTAL }}</spoiler>.
///

/// spoiler
Tout est dit.
///
"""
CALCULS = """
from matplotlib.figure import Figure

TOTAL = 1234.5

def tirer(hasard):
    n = hasard.randint(2, 99)
    return {"n": n, "double": 2 * n}

def tracer():
    figure = Figure()
    figure.subplots().plot([0, 12], [1, 1])
    return figure
"""
CODE = """
```python run id=saisie
nom = input("Ton nom ? ")
print("Bonjour", nom)
```

```input
Ada
```

```python run id=tortue
from turtle import *
bgcolor("yellow")
forward(50)
circle(20)
dot(9, "red")
write("Bonjour")
```

```python run id=montrer
from riddlebook import parts, show
show(parts.plot(parts.bars({1: 1, 2: 4}), label="Deux carrés"))
```

```python run readonly alt="Les carrés montent."
import matplotlib.pyplot as plt
plt.plot([0, 1, 2], [0, 1, 4])
plt.show()
plt.bar([1, 2], [1, 4])
plt.show()
```

```python run id=erreur raises=ValueError
raise ValueError("exprès")
```

```python exercise id=doubler
def doubler(n):
    ...

# solution
def doubler(n):
    return 2 * n

# checks
for n in (3, 4):
    assert doubler(n) == 2 * n
```

```python exercise id=somme
print(input("Combien ? "))

# solution
print(int(input("Combien ? ")) + 1)

# checks
assert run_with(3).count("4")
```

```python exercise id=trait alt="Un trait"
from turtle import *
left(90)
forward(30)

# solution
from turtle import *
forward(80)

# checks
assert same_drawing()
```

```strategy
id: tactique
name: hot-cold
high: 8
starter: |
  def guess(bas, haut):
      return bas
solution: |
  def guess(bas, haut):
      return (bas + haut) // 2
```
"""
TOUT = """
from riddlebook import View, parts

GAME_UNDO = True

def start(options, deal):
    return 1

def update(n, move):
    return n + 1

def view(n, draft):
    courbes = parts.plot(
        parts.area([(0, 0), (2, 0), (2, 2)]),
        parts.bars({1: 1}),
        parts.curve(lambda x: x / 2, name="Moitié"),
        parts.line([(0, 0), (3, 3)]),
        parts.points([(1, 2)]),
        parts.handle(1, 1, label="Le point", step=1),
        x=(0, 4),
        y=(0, 4),
        label="Des courbes",
    )
    rond = parts.shape("circle", "rond", label="Un rond", cx=9, cy=9, r=8)
    images = [
        courbes,
        parts.bar_chart([("Un", 1), ("Deux", 2.5)], label="Des barres"),
        parts.board([[parts.cell("X"), parts.cell("", "ici")]], label="Un plateau"),
        parts.counters(2, 3, "Deux jetons"),
        parts.dialogue([("Ada", "Bonjour !")] * 3, most=1),
        parts.drawing(rond, width=80, height=18, label="Un dessin"),
        parts.number_line(1, 9, (2, 5), guesses=[6]),
        parts.places({"Gauche": [parts.piece("Pion")], "Droite": []}, label="Tours", stacked=True),
    ]
    commandes = [
        parts.row(parts.button("Avancer", "avancer"), parts.new_round()),
        parts.choices(["Oui", "Non"]),
        parts.number_entry(1, 9),
        parts.form(parts.text_box("Mot"), parts.number_field("Nombre", 1, 9), submit="Valider"),
        parts.select("Menu", {"un": "Un", "deux": "Deux"}, "un"),
        parts.slider("Largeur", range(9), 3),
        parts.switch("Lumière", True),
    ]
    return View(
        f"Voici {parts.maths(n)}.",
        picture=parts.grid(*images, columns=1),
        controls=commandes,
        notes=parts.history(["Un coup"]),
        outcome="won" if n > 3 else "playing",
    )
"""
DROITE = """
from riddlebook import explorer, parts

def tracer(pente, miroir):
    return parts.plot(lambda x: pente * x, x=(-2, 2), label="La pente d’une droite")

game = explorer(tracer, pente=range(3), miroir=False)
"""
PARTS = """
```widget
name: tout
```

```widget
name: droite
```

```walkthrough
id: visite
name: hot-cold
deal: 65
steps: [50, 65]
```
"""
GAMES = [name.replace("_", "-") for name in STOCK_GAMES]
SITE = {
    "build_scripts/calculs.py": CALCULS,
    "widgets/pairs.py": "def juger(texte):\n    return int(texte) % 2 == 0\n",
    "widgets/tout.py": TOUT,
    "widgets/droite.py": DROITE,
    "index.md": "# Accueil\n\n```lessons\n```\n",
    "classe.md": "# Classe\n\n```marks\n```\n",
    "questions.md": lesson("Questions", QUESTIONS),
    "code.md": lesson("Code", CODE),
    "jeux.md": lesson("Jeux", "".join(f"```widget\nname: {name}\n```\n\n" for name in GAMES)),
    "pieces.md": lesson("Pièces", PARTS),
}
