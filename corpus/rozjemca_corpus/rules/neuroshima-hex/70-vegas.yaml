- id: hex.vegas.obrot-przejetej
  title: Obrót przejętej jednostki
  source: base
  where: Pomoc oficjalnej aplikacji i oficjalne FAQ, wpisy G102–G105, G122 i G213
  text: >-
    W chwili przejęcia gracz Vegas może dowolnie obrócić przejętą jednostkę. Jednostkę przejętą
    w trakcie Bitwy obraca dopiero po niej. Nowy obrót przysługuje, gdy jednostka przechodzi od jednego
    przejmującego do drugiego, ale nie po pełnym obrocie Agitatora. Przyjmujemy, że jednostki w sieci
    obrócić nie wolno.
  questions:
    - Czy Vegas może obrócić jednostkę, którą przejął Agitator?
    - Kiedy obraca się jednostkę przejętą w trakcie Bitwy?
    - Czy po pełnym obrocie Agitatora mogę znów obrócić przejęty żeton?
  related: [hex.inne.przejecie]
