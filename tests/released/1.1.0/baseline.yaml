format: 2
suite: 1.1.0
capabilities:
- absent: mode:Basic
  reason: The engine does not declare it.
- absent: faction:Ecaz
  reason: The engine does not declare it.
- absent: action:dial_storm
  reason: The engine does not declare it.
- absent: faction:CHOAM
  reason: The engine does not declare it.
- absent: reaction:storm_toll
  reason: The engine does not declare it.
findings:
- id: crash/d97590c8
  title: 'The engine breaks down at a shipment: AttributeError: ''FremenState'' object has no attribute ''tanked_units'''
  reason: ''
  scenarios:
    storm/damage/fremen-who-arrived-in-the-storm-are-not-struck-as-it-leaves: error; crash at step 1
- id: card.atomics.current-sector/state
  title: Too few Atreides forces in Arrakeen at the end of the phase, though forces that Family Atomics exposes in the storm's own sector come to no harm as it leaves
  reason: ''
  scenarios:
    storm/fallen-wall/the-sector-that-the-storm-is-leaving-is-spared/10-arrakeen/advanced: failed; wrong state at step 3; Atreides battle losses +6; Atreides forces in Arrakeen -6; Atreides forces in the Tanks +6
    storm/fallen-wall/the-sector-that-the-storm-is-leaving-is-spared/9-imperial-basin-sector-9/advanced: failed; wrong state at step 3; Atreides battle losses +6; Atreides forces in Imperial Basin sector 9 -6; Atreides forces in the Tanks +6
- id: storm.fremen.once/state
  title: Too many Fremen forces in The Great Flat at the end of the phase, though Advanced Fremen who were halved where the storm stopped lose no more when it moves away
  reason: ''
  scenarios:
    storm/damage/fremen-whom-the-storm-stopped-on-lose-no-more-as-it-leaves/8-4: failed; wrong state at step 5; Fremen forces in The Great Flat -2; Fremen forces in the Tanks +2
    storm/damage/fremen-whom-the-storm-stopped-on-lose-no-more-as-it-leaves/3-2: failed; wrong state at step 3; Fremen forces in The Great Flat +1; Fremen forces in the Tanks -1
    storm/damage/each-groups-half-is-rounded-up-by-itself/habbanya-erg-sector-17-3-2: failed; wrong state at step 2; Fremen forces in Habbanya Erg sector 16 +1; Fremen forces in Habbanya Erg sector 17 +1; Fremen forces in the Tanks -2
    storm/damage/each-groups-half-is-rounded-up-by-itself/habbanya-erg-sector-17-1-1: failed; wrong state at step 2; Fremen forces in Habbanya Erg sector 16 +1; Fremen forces in Habbanya Erg sector 17 +1; Fremen forces in the Tanks -2
    storm/damage/each-groups-half-is-rounded-up-by-itself/the-greater-flat-5-3: failed; wrong state at step 2; Fremen forces in Habbanya Erg sector 16 +1; Fremen forces in The Greater Flat +1; Fremen forces in the Tanks -2
