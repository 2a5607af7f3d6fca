- id: hex.stalowa-policja.odbicie
  title: Odbicie
  source: base
  where: Angielska instrukcja Stalowej Policji i oficjalne FAQ, wpisy G28, G29, G39 i G41
  text: >-
    Atak, który dochodzi do krawędzi z Odbiciem, nie rani Sędziego, tylko cofa się o jedno pole i z tą
    samą siłą trafia stojącego tam wroga Sędziego. Kto bije wręcz, rani więc sam siebie, a strzelec
    z daleka jest bezpieczny. Pancerz osłabia odbity strzał jak każdy inny. Paraliż nie wyłącza Odbicia.
    Atak zamknięty między dwoma Odbiciami przepada.
  names: [odbity atak]
  questions:
    - Jak działa Odbicie Sędziego?
    - Kogo trafia strzał odbity przez Sędziego?
    - Czy sparaliżowany Sędzia odbija ataki?
  related: [hex.partyzanci.ladunek-wybuchowy.odbicie]
