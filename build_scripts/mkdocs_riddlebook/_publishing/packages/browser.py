"""Python in the browser, as packaging tools would describe it."""

from dataclasses import dataclass

from packaging.tags import Tag, compatible_tags, cpython_tags

from mkdocs_riddlebook._site.runtime import Runtime


@dataclass(frozen=True)
class Browser:
    version: tuple[int, ...]
    abi: str

    @classmethod
    def of(cls, runtime: Runtime) -> "Browser":
        return cls(tuple(runtime.python["python"]), runtime.python["abi"])

    @property
    def python(self) -> str:
        return ".".join(map(str, self.version[:2]))

    @property
    def full_python(self) -> str:
        return ".".join(map(str, self.version))

    @property
    def platform(self) -> str:
        return f"pyemscripten_{self.abi}_wasm32"

    def tags(self) -> set[Tag]:
        """The kinds of wheel that it can load."""
        cpython = f"cp{self.python.replace('.', '')}"
        platforms = [self.platform, f"pyodide_{self.abi}_wasm32"]  # One ABI has both names.
        return {
            *cpython_tags(self.version[:2], [cpython], platforms),
            *compatible_tags(self.version[:2], cpython, platforms),
        }

    def markers(self, extra: str) -> dict[str, str]:
        """Every marker, so that none falls back to the machine that runs the build."""
        return {
            "extra": extra,
            "implementation_name": "cpython",
            "implementation_version": self.full_python,
            "os_name": "posix",
            "platform_machine": "wasm32",
            "platform_python_implementation": "CPython",
            "platform_release": "0",
            "platform_system": "Emscripten",
            "platform_version": "#1",
            "python_full_version": self.full_python,
            "python_version": self.python,
            "sys_platform": "emscripten",
        }

    def how_to_get(self, name: str) -> str:
        return (
            f"list a wheel built for Pyodide instead. If PyPI has one, `pip download {name} "
            f"--only-binary :all: --no-deps --dest wheels --platform {self.platform} "
            f"--python-version {self.python}` fetches it"
        )
