# Good Polish and English words that lie a slip away from a word of the rules, and must not be
# mended into it. Picked from the commonest words in Robyn Speer's wordfreq.
>-
  abel actions advance ami appears argentina argentyna argentynie argentyny ari assistance asystenta
  auction barze based basen bene beta biedzie bite biurze boba bobby born boska bostonie
  bottle brali brania brian brother budowie budowle budzą budzę burke centers cezar cezary charged
  chęć chwilkę clay conditions córce córka crown czarni czarny czarnych czerpią dance danger dno
  dodatki domek done downtown drobna drobne droga drogę drove dumna dumny dziadek dziadka dzielni
  dziesięciolecia dziewiątej dziewięciu dźwięki epoki exclusive expensive experienced explore
  falling flight form francja gest głód grant gusta heading hearing history historycy jadę jadłem
  janem jedzie kapitana kierownicą kierownicy klan klanu klaus klika kolejek komandor końcówka kot
  kraty książce książek książkę księża łamać łamią łamie lasy latać launched legendary licznie lies
  lifetime likes live lived lots loves ludzkie magda mail maila manage managed manga marka marzę
  masce mask maska masters maszynę maszyny mata mate media miejcie miejska miejskie mieliście mienie
  mierze mieści mięśnie mieszczą miła milczą miles milion minas minds minucie minutach mma model
  modele modelem modelu modlę moralność moralności mordę murze naprawę następcą następcy necie nei
  network networks nsa numbers obchodzi odbyła oddycha oddychać oddychanie oderwać odeszła odeszli
  odgrywa odgrywają odpocząć odwołanie odwołany office offices ogłasza ogłoszeń ogłoszenia
  ogłoszenie ogłoszeniu ogłoszona ogłoszone ogłoszono ogłoszony okrążenia opadają orbicie
  oświadczenia pain palce partyjny paski pasków piątek piątka piątki piątku płaski pleased podchodzi
  podchodzić poddaje podjęcia podłodze podłoga podłogę podłogi podróż podróże podróżować podróżował
  podróżowanie podróżuje podróży podstawówce podstawówki podziękować podziękował podziękowania
  pojęcie pokrój pokroju ponieść poprzeć posłowie powitanie prawnie pray pre protestów przebywa
  przeciągu przecie przedstawić przesada przesyła przychodzą przychodzi przydać przydział przyglądać
  przyjadą przyjdzie przyjedzie przyjęta przyjęte przyjęto przyjęty przyjętych przyjrzeć przyjść
  przykrywką przyłączyć przynieść przyniesie przynosi przyroda przyrody przywiązanie przyzna
  przyznać przyznaj przyznają przyznaje przyznał przyznała przyznali przyznam przyznane przyznania
  przyznanie przyznano psl puls rain rapid ręcznik rejon remix resztek rocznicę rocznie rolnych
  roots rozrywka rozrywki rozwinąć rozwinęła rządzić sądem sąsiadka saw scope scott seconds seed
  sell settings shell siada side sides sitting skarg skoczyć smell śmieć śmieci smok smoka smoki sny
  soldiers spalony spend spodnie spoke sprawca stanach starania statek strasznie strukturę strzelca
  świetny szaleje szalenie szanowny szarych szczerzy szkolnego szła tańczą tani tanks thank
  thought tired tkanki toward traffic trans tras treasury tried tries trips true twarzy uczestniczy
  uniknąć ustąpić walks walter wanting warrant wątek wątpienia wejdźcie wiersza wilka wioskę wiosnę
  właścicielka wnuki wódka wódkę wojnę wojny writing wsadzić wspominać wspominał wszytko
  wybiorą wybuchła wygląd wyglądem wyglądu wyglądzie wykazują wykazuje wypłata wypłatę wypłaty
  wyrzuty wysłania wystąpić wystąpienia wystąpienie wystąpieniu wystąpił wyszedł wzięcie wzroście
  zaginął zagłębia zagłębie zajdzie zajęcie zaplecza zaplecze zarobić zarządza zarządzania
  zarządzenia zarzuca zasiada zasilania zasilanie zastąpić zbadanie zbrojne zbrojnej zbrojnych
  zdobywca zegarka zgodzie złamać złodziei złoża znacznie znaczny żołnierze zwalczyć życzą życzę żył
