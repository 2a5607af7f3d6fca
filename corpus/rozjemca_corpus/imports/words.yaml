# Words that cannot tell one passage from another. The first three lists match form for form.

# They open a question.
asking: >-
  czy co czego czemu czym ile ilu iloma jak jaka jaki jakie jakiego jakiej jakich jakim kiedy gdzie
  kto kogo komu która które którego której których który którym dlaczego skąd dokąd

grammar: >-
  aby albo ale ani aż bez bo by bym być był była było były będzie będą ci cię coś czyli dla dlatego
  do gdy gdyby go ich im iż ja ją je jego jej jemu jakiś jakaś jakieś jako jednak jest jestem jeszcze
  jeśli jeżeli już ktoś lecz lub ma mam mamy masz mają mieć miał miałem mi mnie mu między mimo mój
  moja moje mojego mojej moich moim na nad nam nas nasz nasza nasze naszej naszych nawet nie nich nią
  niego niej nim nimi niż od on ona one oni ono oraz po pod podczas ponieważ poza przed przez przy są
  się siebie sobie sam sama samo skoro swój swoja swoje swojego swojej swoich swoim ta tak taka taki
  takie także tam te tego tej ten też to tu tutaj tych tyle tylko tym we według więc wtedy wówczas
  za ze żeby również mogę mogą może możemy możesz można mógł wolno da trzeba należy musi muszę

chat: >-
  hej hejka cześć siema siemka witam witajcie dzień dobry wieczór wszystkim dzięki dziękuję góry
  pozdrawiam pozdro proszę sorry pytanie pytanko pomocy pomoc pomoże odpowiedź wie wiem wiemy wiecie
  powiedz powiedzcie podpowie podpowiedzcie wyjaśni wyjaśnij wytłumaczy przypomnij właściwie dokładnie
  naprawdę ogóle końcu sumie teraz no działa działają robi daje dzieje znaczy oznacza polega służy
  chodzi wygląda

# Any rulebook has them, in any inflection. They count, but never settle a question by themselves.
any game: >-
  gra grze gry grać gracz przeciwnik wróg wrogi własny tura runda faza etap kolejka karta kart talia
  ręka stos żeton znacznik pionek kostka pole plansza jednostka jednostek punkt atak atakować walka
  ruch akcja efekt cel zasada reguła instrukcja rozgrywka przebieg początek koniec końca zakończenie
  przygotowanie zagrać zagrywać zagrywanie dobrać dobierać dobór wygrywa wykonać użyć liczba każdy
  wszystkie jeden jedna dwa dwie trzy raz pierwszy ostatni następny nowy inny więcej zostaje
  zostać tasować odrzucić odrzucony
