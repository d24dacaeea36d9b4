"""Turns clang's object file into a program that Solana loads: an SBPF v3 ELF."""

import struct
from io import BytesIO

import mmh3
from elftools.elf.elffile import ELFFile
from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import SymbolTableSection

SYSCALLS = (
    "sol_create_program_address", "sol_get_clock_sysvar", "sol_get_rent_sysvar",
    "sol_invoke_signed_c", "sol_log_", "sol_log_pubkey", "sol_memcpy_", "sol_memset_",
    "sol_sha256",
)  # fmt: skip
_LOAD_64, _CALL = 1, 10  # R_BPF_64_64 and R_BPF_64_32
_CODE_ADDRESS = 1 << 32
_HEADER, _SEGMENT = struct.Struct("<16sHHIQQQIHHHHHH"), struct.Struct("<IIQQQQQQ")
_IDENTITY = b"\x7fELF\x02\x01\x01"  # 64 bits, little-endian, version 1
_SHARED_OBJECT, _BPF, _SBPF_V3 = 3, 247, 3
_LOADABLE, _READ, _EXECUTE = 1, 4, 1


class Unlinkable(Exception):
    """The C uses something that Solana's loader has no way to resolve."""


def link(object_file: bytes) -> bytes:
    """Resolve an object file's constants and syscalls, and return the ELF. Raises Unlinkable."""
    elf = ELFFile(BytesIO(object_file))
    data, starts = _joined_data(elf)
    text, symbols = elf.get_section_by_name(".text"), elf.get_section_by_name(".symtab")
    assert text is not None
    assert isinstance(symbols, SymbolTableSection)
    code = bytearray(text.data())
    for section in elf.iter_sections():
        if isinstance(section, RelocationSection):
            if section.name != ".rel.text":
                raise Unlinkable(f"{section.name}: data cannot hold pointers")
            _relocate(code, section, symbols, starts)
    entry = next(symbol for symbol in symbols.iter_symbols() if symbol.name == "entrypoint")
    return _executable(data, bytes(code), entry["st_value"])


def _joined_data(elf: ELFFile) -> tuple[bytes, dict[int, int]]:
    """Join the sections of constants, and return them with where each one starts."""
    data, starts = bytes(8), {}  # so that none is at NULL
    for index, section in enumerate(elf.iter_sections()):
        if section.name.startswith(".rodata"):
            starts[index] = len(data)
            data += section.data() + bytes(-section.data_size % 8)
        elif section.name.startswith((".data", ".bss")) and section.data_size:
            raise Unlinkable(f"{section.name}: a program has no writable globals")
    return data, starts


def _relocate(
    code: bytearray, section: RelocationSection, symbols: SymbolTableSection, starts: dict[int, int]
) -> None:
    for relocation in section.iter_relocations():
        at, kind = relocation["r_offset"], relocation["r_info_type"]
        symbol = symbols.get_symbol(relocation["r_info_sym"])
        if kind == _CALL and symbol["st_shndx"] == "SHN_UNDEF" and symbol.name in SYSCALLS:
            code[at + 1] = 0
            struct.pack_into("<I", code, at + 4, mmh3.hash(symbol.name, signed=False))
        elif kind == _LOAD_64 and symbol["st_shndx"] in starts:
            (addend,) = struct.unpack_from("<I", code, at + 4)
            address = starts[symbol["st_shndx"]] + symbol["st_value"] + addend
            struct.pack_into("<I", code, at + 4, address)
        else:
            raise Unlinkable(f"{symbol.name or 'a symbol'} is no known syscall, and no constant")


def _executable(data: bytes, code: bytes, entry: int) -> bytes:
    header = _HEADER.pack(
        _IDENTITY, _SHARED_OBJECT, _BPF, 1, _CODE_ADDRESS + entry, _HEADER.size, 0, _SBPF_V3,
        _HEADER.size, _SEGMENT.size, 2, 64, 0, 0,
    )  # fmt: skip
    start = _HEADER.size + 2 * _SEGMENT.size
    segments = (
        (_READ, start, 0, len(data)),
        (_EXECUTE, start + len(data), _CODE_ADDRESS, len(code)),
    )
    table = b"".join(
        _SEGMENT.pack(_LOADABLE, flags, offset, address, address, size, size, 8)
        for flags, offset, address, size in segments
    )
    return header + table + data + code
