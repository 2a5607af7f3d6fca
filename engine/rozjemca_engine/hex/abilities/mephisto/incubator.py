from rozjemca_engine.hex.abilities.common.unmodelled import CarriedMarker


class Incubator(CarriedMarker):
    id = marker = "inkubator"
    spellings = ("incubator",)
    icon = "M0-9C4-9 7-2 7 2A7 7 0 0 1-7 2C-7-2-4-9 0-9zM-6 1l4 2 3-4 5 3"
