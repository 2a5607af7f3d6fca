from rozjemca_engine.hex.abilities.common.unmodelled import CarriedMarker


class Zombie(CarriedMarker):
    id = marker = "zombie"
    icon = "M-6-7H6L-6 7H6"
