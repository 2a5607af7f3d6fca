# How much a cited rule is likely to have decided a played situation. A rule that is not listed
# weighs 7 if it refines another cited rule, 4 if it is the played instant's or trap's, and else 3.

# They overturn the usual result.
9: [hex.pulapki.rozbrojenie]
8: [hex.partyzanci.ladunek-wybuchowy.siec, hex.podstawy.medyk.siec, hex.podstawy.medyk.ginie]
6: [hex.podstawy.medyk, hex.pulapki.medpack.zniszczenie, hex.pulapki.medpack.rana]
5: [hex.dancer.obiekty.jedna-rana, hex.partyzanci.ladunek-wybuchowy]
4: [hex.podstawy.siec.uwolnienie, hex.podstawy.bitwa.jednoczesnosc]
3: [hex.partyzanci.ladunek-wybuchowy.ratunek-drona, hex.pulapki.aktywacja.odepchniecie]
# They are true of most situations, or only because the board is so empty.
2: [hex.podstawy.inicjatywa, hex.podstawy.modul, hex.podstawy.sztab.premie, hex.podstawy.siec]
1: [hex.podstawy.strzal, hex.podstawy.cios, hex.podstawy.wytrzymalosc, hex.podstawy.ruch]
0:
  - hex.podstawy.bitwa
  - hex.podstawy.bitwa.koniec-tury
  - hex.podstawy.bitwa.poczatek
  - hex.podstawy.bitwa.znaczniki
  - hex.podstawy.wystawienie
  - hex.podstawy.wytrzymalosc.rany-zostaja
  - hex.podstawy.medyk.obowiazek
  - hex.podstawy.medyk.zrodla-ran
  - hex.pulapki.zasady
  - hex.pulapki.aktywacja
  - hex.pulapki.aktywacja.orientacja
  - hex.pulapki.medpack.brak-sasiada
