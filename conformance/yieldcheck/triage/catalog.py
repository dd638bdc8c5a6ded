"""The findings so far, and which unreduced divergences they most likely explain."""

from collections.abc import Iterable
from dataclasses import replace

from yieldcheck.compare.differences import FLOW
from yieldcheck.model.run import Finding
from yieldcheck.triage.causes import Cause
from yieldcheck.triage.diagnosis import Diagnosis
from yieldcheck.triage.merging import can_absorb
from yieldcheck.triage.signatures import Signature


class Catalog:
    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self.findings: dict[str, Finding] = {finding.id: finding for finding in findings}
        self._triggers: dict[str, list[tuple[frozenset[str], str]]] = {}
        """By symptom: what a case needs to show it, and the finding's id. The largest first."""
        for finding in self.findings.values():
            for text in finding.symptoms:
                self._index_cause(Cause.parse(text), finding.id)

    def match(self, signature: Signature) -> str | None:
        """The id of a finding with this symptom, all of whose needs the case has."""
        triggers = self._triggers.get(signature.symptom, ())
        return next((id_ for needs, id_ in triggers if needs <= signature.needs), None)

    def add(self, signature: Signature, diagnosis: Diagnosis) -> str:
        """List the diagnosis of a case with `signature`, and return the id that it goes under."""
        finding = diagnosis.finding
        listed = self.findings.get(finding.id)
        if listed is None:
            hosts = (each for each in self.findings.values() if can_absorb(each, finding))
            listed = next(hosts, None) or self.findings.setdefault(
                finding.id, replace(finding, symptoms=[])
            )
        elif listed.status == "new" and len(finding.source) < len(listed.source):
            vars(listed).update(vars(finding), count=listed.count, symptoms=listed.symptoms)
        trigger = Cause(signature.symptom, diagnosis.trigger & signature.needs)
        for text in (*finding.symptoms, str(trigger)):
            if text not in listed.symptoms:
                listed.symptoms.append(text)
                self._index_cause(Cause.parse(text), listed.id)
        return listed.id

    def _index_cause(self, cause: Cause, finding_id: str) -> None:
        is_vague = cause.family == FLOW and not cause.is_specific
        needs = (
            frozenset() if cause.is_self_explanatory else cause.needs if is_vague else cause.core
        )
        triggers = self._triggers.setdefault(cause.symptom, [])
        triggers.append((needs, finding_id))
        triggers.sort(key=lambda trigger: (-len(trigger[0]), trigger[1]))
