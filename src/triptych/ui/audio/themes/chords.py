"""The chords that the themes share."""

from types import MappingProxyType

from triptych.ui.audio.notation import Part, Section

# The bass, then four tones voiced close together so that changes of chord move by small steps.
_CHORDS = MappingProxyType({
    "Am": "A2 A3 C4 E4 A4",
    "Am7": "A2 A3 C4 E4 G4",
    "Asus2": "A2 A3 B3 E4 A4",
    "Bdim": "B1 B3 D4 F4 B4",
    "C": "C2 G3 C4 E4 G4",
    "Cadd9": "C2 G3 D4 E4 G4",
    "Cmaj7": "C2 G3 B3 E4 G4",
    "Dm": "D2 A3 D4 F4 A4",
    "Dm7": "D2 A3 C4 F4 A4",
    "Dsus2": "D2 A3 D4 E4 A4",
    "Em": "E2 G3 B3 E4 G4",
    "Em7": "E2 G3 B3 D4 G4",
    "Esus4": "E2 A3 B3 E4 A4",
    "F": "F2 A3 C4 F4 A4",
    "Fmaj7": "F2 A3 C4 E4 A4",
    "Fmaj9": "F2 A3 C4 E4 G4",
    "G": "G2 G3 B3 D4 G4",
    "G6": "G2 B3 D4 E4 G4",
    "Gsus4": "G2 G3 C4 D4 G4",
})  # fmt: skip


def section(chords: str, *parts: Part) -> Section:
    """Make a section of a theme from the names of its chords, one for each bar."""
    return Section(tuple(_CHORDS[name] for name in chords.split()), parts)
