from rozjemca_engine.hex.abilities.common.unmodelled import CarriedMarker


class Satiety(CarriedMarker):
    id = marker = "sytosc"
    spellings = ("satiety",)
    icon = "M-8-1H8A8 8 0 0 1-8-1zM-3-5v-3M3-5v-3"
