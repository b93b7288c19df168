from msgspec.structs import replace

from conformance.game import Mode
from reference_engine import ReferenceEngine


class AdvancedOnly(ReferenceEngine):
    def hello(self, greeting):
        hello = super().hello(greeting)
        return replace(hello, capabilities=replace(hello.capabilities, modes=(Mode.ADVANCED,)))
