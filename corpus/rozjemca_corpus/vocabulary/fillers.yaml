# Words that say nothing about which rule is meant. The patterns are those of synonyms.yaml.
# A harmless word missing here makes a question look less covered than it is.

polish grammar: >-
  =aby, =albo, =ale, =ani, =aż, =bo, =bowiem, =by, =bym, =byś, =być, =był, =była, =było, =były, =byli, =byłem, =byle,
  będ*, =bądź, =ci, =cię, =ciebie, =co, cokolwiek, =coś, =czego, czegoś, =czemu, =czym, czymś, =czy, czyli, =choć, choćby, chociaż,
  =dla, dlaczego, dlatego, =do, =dzięki, =gdy, gdyby*, =gdyż, gdzieś, =go, =ich, =im, =iż, =ja, =ją, =je, =jej, =jego, =jemu, =jak, jaka*, jaki*, jako*,
  =jednak, jedynie, jest*, jeszcze, =jeśli, =jeżeli, =już, ktoś, kogoś, komuś, ktokolwiek, =ku, =lub, =lecz, =ma, =mam, =masz, =mamy, =macie, =mają, mając*,
  =mieć, miał*, =mieli, =mi, =mnie, =mną, =mu, między, pomiędzy, =mimo, pomimo, =na, =nam, =nas, =nami, nawet, =nich, =nią, =niego, =niej,
  =nim, =nimi, =niż, =niech, =od, =ode, =on, =ona, =one, =oni, =ono, =oraz, =pod, podczas, ponieważ, =poza, poprzez, =przy, przecież, =są, =się, =sobie, =sobą, siebie,
  =sam, =sama, =samo, =same, =sami, =samą, samym, samej, samego, samych, skoro, =skąd, =spod, =ta, =tak, taki*, =taka, =także, =tam, tamt*, =te, =tego, =tej, =temu, =ten, =też, =to, =tu, =tutaj,
  =ty, =tych, =tyle, =tylko, =tym, =tymi, twój, twoj*, twoi*, =we, =według, =więc, wobec, wtedy, wówczas, =za, zamiast, zatem, =ze, żeby*, również, oprócz, względ*
polish asking: >-
  może*, mogę, mogą, mógł*, mogł*, mogl*, można, możliw*, =wolno, =da, =dało, trzeba, należy, powin*, potrafi*, pozwal*, pozwol*, umożliw*, dozwol*, legaln*,
  dział*, robi*, robię, zrobi*, dzieje, dziać, dzieją, =stanie, =stało, znaczy*, oznacza*, polega*, służ*, =chodzi, wygląda*, funkcj*, efekt*, efekc*, skutek, skutk*,
  wyjaśn*, wytłum*, tłumacz, opis*, opowiedz, powie*, mów*, podpowie*, przypomn*, pomóż*, pomoc, pomocy, prosz*, poprosz*, pyta*, zapyta*, =wie, =wiem, wiesz, wiecie, wiedzie*, wiedzia*, rozumie*,
  chc*, zastanaw*, ciekaw*, sytuacj*, przypadek, przypadk*, =razie, tkwi, statyst*, =stats, parametr*, główn*, świec*, sprawa, sprawia*, sprawi, kwesti*, temat*, przykład*, =np, =itp, =itd, sposób, sposob*, wpływ*, powod*, spowod*, dotycz*,
  wykon*, rozpatr*, traktow*, traktuj*, obowiązuj*, posiada*, wystarcz*, potrzeb*, wymaga*, następuj*, nastąp*, odbywa*, przebieg*, zdarz*, uda, udało, próbuj*, spróbow*, info*, definic*,
  znajd*, znaleź*, =stoi, =stoją, =stać, stał, stoją*, =leży, leżą*, leżeć, leżał*, bierze, biorę, biorą, brać, wziąć, weźm*, wziął
polish manner: >-
  bardzo, całkiem, całkowi*, cały, całk*, chyba, ciągle, czasem, dalej, dokładnie, dopiero, faktycznie, konkretn*, naprawdę, nadal, natychmiast, nigdy, normaln*,
  ogóle, ogóln*, pewno, pewnie, pewien, po prostu, praktyce, prawda, prawie, raczej, od razu, serio, teraz, trochę, trakcie, wcale, wciąż, =właśnie, właściwie, wogóle, zawsze, zaraz, zwykl*, zwykł*,
  akurat, niby, automatycz*, dany, dana, danego, danej, standardow*, ostateczn*, poprawn*, prawidłow*, krótko, szybko, szybkie, dziś, dzisiaj, wczoraj, nagle, przypadkiem, niechcący, celowo, =specjalnie
polish small talk: >-
  =wśród, =zbyt, =dość, =wam, =wy, =tobie, =tobą, natomiast, =wraz, w związku, w ramach, =fakt, w ciągu, byłoby, =byłby, =byłam, prawdopodobnie, przepraszam, zwłaszcza, zupełnie, =oto, niektór*, =tzw, =zaś, =wg,
  =ciężko, brzmi*, odpowie*, zdaniem, spokojnie, =spoko, =nieco, poważnie, =cóż, ponadto, =wiemy, wypadku, =stąd, wreszcie, szczerze, do tej pory, =tacy, niemal, bezpośrednio, najczęściej, tymczasem, =kimś, napisan*, =pisze, zrozum*, obejm*, podleg*, zawier*, jakkolwiek,
  spodziew*, oczekiw*, pomyl*, błąd, błęd*, =zły, =zła, =złą, =źle, po cichu, =tuż, =stoję, stoisz, wyszł*, wyjdzie, wychodzi, wydaw*, wydać, marn*, zmarn*, zdąż*, =dając, dająca, dający, dające,
  zauważ*, okazuj*, okaza*, zamierz*, planuj*, =wolę, lubi*, boję, ważn*, istotn*, znaczeni*, zależ*, problem*, kłopot*, wątpliw*, niejasn*, jasne, oczywi*, rzeczywi*, teoretycz*, przypuść*, załóżmy,
  ciąg dalszy, następnie, poprzedni*, obecn*, aktualn*, bieżąc*, niedawno, dawno, często, rzadko, zazwyczaj, przeważnie, głównie, szczegó*, wyjątk*, wyjątek, wyłącznie, przynajmniej, niestety, podobno, ponoć, podobn*,
  rzecz*, element*, =rola, =rolę, =roli, zadanie, nazyw*, nazwa, =imię, =zwany, zwana, istniej*, występuj*, pojawi*, okazj*, zgodnie, dosłownie, =łatwo, =trudno, śmiesz*, dziwn*, =pan, =pani,
  =żal, razem, osobno, oddzielnie, wspólnie, około, łącznie, w sumie, na pewno, na przykład, w takim razie, w ogóle, co dalej, o co chodzi
table talk: >-
  =ej, =hej, =halo, cześć, siema*, =elo, witam, dzień dobry, dziękuję, z góry dzięki|dziękuję|dziękujemy, pozdrawiam*, =pozdro, =prosimy, =ok, =okej, =eee, =hmm, =aha, kurde, kurczę, choler*, kurwa, =wtf, =lol, =xd, =pls, =plz, =plis, =btw, =sorry, =sory,
  kumpel, kumpla, kumplem, kumplowi, kolega, kolegi, koledze, kolegą, kolegę, koleżank*, ziom*, =brat, =brata, bratem, siostr*, =żona, =żony, =żoną, =mąż, męża, mężem, =syn, =syna, synem, =tata, =mama,
  dziewczyn*, chłopak*, znajom*, babka, facet*, gość, gościu, gościa, koleś, kolesi*, panowie, =ludzie, =stary, twierdz*, uważa*, upiera*, kłó*, spór, sporu, spier*, racj*, myśl*, sądz*, wydaj*, słysza*, czyta*, oszuk*,
  ogarn*, ogarni*, =git, fajn*, głupie, rozstrzyg*, rozjemc*, =sędzio
english: >-
  =about, actually, =also, =an, =and, =are, =as, =at, =be, =been, =being, =but, =can, =could, =did, =does, =doesn, =don, =doing, during, =each, effect*, exactly,
  explain*, =for, =from, =had, happen*, =has, =have, =he, =her, =his, =him, =how, =if, =in, =into, =is, =isn, =it, =its, =itself, =just, =may, =me, =mean, =means, =need, =needs, =of,
  =off, =only, =onto, =or, =our, =out, please, possible, allow*, =she, should, =so, =some, someone, =still, =take, =takes, =tell, =than, =that, =the, =their, =them, =then, =there, =these,
  =they, =this, =those, =up, =upon, =was, =were, =what, =whats, =while, =why, =will, =with, =work, =works, =would, =you, =your, affect*, =make, =makes, =per, instead, already, =am, =let, =lets, =like, =time, think*, =us, because, =well, =said, =say, =says, =much, =many, =very, =here, =right, =too, =made, =never, =always, between, =find, =help, =since, =sure, =might, having, however, getting, anything, nothing, =yet, =though, =try, =yes, =maybe, =case, =part, =down, =away, behind, really, =even, =ever, something, thing*, =way, =want, =wants, =know, =go, =going, =come, =comes, =able, =got, =via, =such, describ*, descript*, meaning, =guy, =left
