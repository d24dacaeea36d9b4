"""An import-linter contract that limits how many files may import one another in a circle."""

from importlinter import Contract, ContractCheck, fields, output


def circles(graph):
    """Return each largest group of modules in which every one imports the others, however far."""
    reach = {module: graph.find_upstream_modules(module) for module in graph.modules}
    groups = {frozenset(o for o in reach[m] if m in reach[o]) | {m} for m in reach}
    return sorted(sorted(group) for group in groups if len(group) > 1)


class SmallCircles(Contract):
    """Broken by any circle of over `most_files`, unless it lies within one exempt package.

    The graph has imports for types and imports inside functions too.
    """

    most_files = fields.StringField()
    exempt_packages = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        large = [
            circle
            for circle in circles(graph)
            if len(circle) > int(self.most_files) and not self._is_exempt(circle)
        ]
        return ContractCheck(kept=not large, metadata={"circles": large})

    def render_broken_contract(self, check):
        for circle in check.metadata["circles"]:
            output.print_error(f"{len(circle)} files import one another: {', '.join(circle)}")

    def _is_exempt(self, circle):
        return any(
            all(f"{module}.".startswith(f"{package}.") for module in circle)
            for package in self.exempt_packages
        )
