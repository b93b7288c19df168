format: 1
capabilities:
- absent: action:set_pledge
  reason: The engine has no pledges.
- absent: faction:CHOAM
  reason: The engine has only the six base factions.
- absent: faction:Ecaz
  reason: The engine has only the six base factions.
- absent: faction:Ixians
  reason: The engine has only the six base factions.
- absent: faction:Moritani
  reason: The engine has only the six base factions.
- absent: faction:Richese
  reason: The engine has only the six base factions.
- absent: faction:Tleilaxu
  reason: The engine has only the six base factions.
- absent: karama:allied_traitor
  reason: The engine has no Karama against this power.
- absent: karama:emperor_aid
  reason: The engine has no Karama against this power.
- absent: karama:emperor_income
  reason: The engine has no Karama against this power.
- absent: karama:free_support
  reason: The engine has no Karama against this power.
- absent: karama:guild_income
  reason: The engine has no Karama against this power.
- absent: karama:guild_rate
  reason: The engine cannot cancel the Guild rate.
- absent: karama:guild_transport
  reason: The engine has no Karama against this power.
- absent: karama:spice_look
  reason: The engine has no Karama against this power.
- absent: karama:worthless_as_karama
  reason: The engine has no Karama against this power.
- absent: method:quotes
  reason: The engine quotes no prices.
- absent: method:stepwise
  reason: The engine's pauses have no ids, and the adapter does not expose them.
- absent: mode:Basic
  reason: The engine has one set of rules, with the Advanced faction powers.
- absent: module:Homeworlds
  reason: The engine has no expansion.
- absent: module:Leader Skills
  reason: The engine has no expansion.
- absent: module:Nexus Cards
  reason: The engine has no expansion.
- absent: module:Stronghold Cards
  reason: The engine has no expansion.
- absent: module:Tech Tokens
  reason: The engine has no expansion.
- absent: option:short alliance victory
  reason: The engine has no table options.
- absent: option:two factions each
  reason: The engine has no table options.
- absent: part:pledges
  reason: The engine has no pledges.
- absent: part:progress
  reason: The engine shows no progress towards victory.
scenarios:
- outcome: error
  reason: 'Rules library only: the refusal of a fourth revival for an ally crashes on a misspelt BadCommand. The
    client offers at most three.'
  ids:
  - alliance/emperor-revival/the-emperor-cannot-pay-for-four/advanced
  - replay/rejection
- outcome: error
  reason: 'A plan without a leader crashes when a leader has already fought: pick_leader uses its map before building
    it.'
  ids:
  - battle/capture/a-leader-who-has-fought-elsewhere-cannot-be-captured
  - battle/leaders/a-faction-whose-last-leader-has-fought-elsewhere-goes-without/advanced
- outcome: error
  reason: 'An ally''s cross-shipment or return crashes as it pays: the price is added to the Guild''s state, not
    to its spice. The engine also offers the ally a return, which the rules do not.'
  ids:
  - guild/cross-shipment/the-ally-crosses-at-the-guild-rate/carthag-5-3/advanced
  - guild/cross-shipment/the-ally-crosses-at-the-guild-rate/red-chasm-3-3/advanced
  - guild/cross-shipment/a-sardaukar-crosses-for-the-price-of-any-other-force
  - guild/cross-shipment/ordinary-forces-do-not-cross-in-place-of-sardaukar
  - guild/cross-shipment/allied-harkonnen-cannot-cross-back-to-reserves/advanced
  - guild/fremen-transport/allied-fremen-pay-to-cross-between-territories-even-to-the-great-flat/advanced
  - guild/fremen-transport/not-even-fremen-are-transported-into-the-storm/advanced
  - guild/karama-transport/the-ally-crosses-when-the-karama-stays-in-hand/advanced
  - guild/return/neither-ally-nor-outsider-may-return/the-emperor/advanced
  - guild/stop/a-cross-shipment-cannot-be-stopped
- outcome: error
  reason: 'The Guild''s cross-shipment crashes: shipment.py calls move_units without importing it.'
  ids:
  - guild/cross-shipment/the-guild-pays-for-the-destination-not-the-source/tueks-sietch-carthag-4-2/advanced
  - guild/cross-shipment/the-guild-pays-for-the-destination-not-the-source/red-chasm-carthag-5-3/advanced
  - guild/cross-shipment/the-guild-pays-for-the-destination-not-the-source/tueks-sietch-red-chasm-5-5/advanced
  - guild/cross-shipment/the-guild-pays-for-the-destination-not-the-source/the-polar-sink-pasty-mesa-sector-7-2-2/advanced
  - guild/cross-shipment/the-guild-crosses-with-empty-reserves/advanced
  - guild/cross-shipment/a-cross-shipment-does-not-end-where-it-began/advanced
  - guild/cross-shipment/a-cross-shipment-may-go-to-the-next-territory/advanced
  - guild/cross-shipment/a-cross-shipment-is-no-change-of-sector/advanced
  - guild/karama-transport/a-karama-that-stays-in-hand-forbids-nothing/advanced
  - guild/legal-destination/transport-neither-starts-nor-ends-in-the-storm/5-cross-ships-carthag/advanced
  - guild/legal-destination/transport-neither-starts-nor-ends-in-the-storm/11-cross-ships-carthag/advanced
  - guild/legal-destination/transport-leaves-from-the-clear-sector-of-a-territory-under-storm/advanced
  - guild/legal-destination/two-other-factions-fill-a-stronghold/the-guild-cross-ships-2-forces-from-tueks-sietch/advanced
  - guild/legal-destination/transport-takes-no-more-forces-than-stand-there/cross-ships-6-carthag/advanced
  - guild/one-shipment/no-route-is-open-after-a-shipment/cross-ships-2-forces-from-tueks-sietch-tueks-sietch-carthag-ships-2-forces-to-arrakeen/advanced
  - guild/turn-order/transport-leaves-the-move-unspent/advanced
  - mobility/accompaniment-occasions/a-cross-shipment-is-no-occasion/advanced
  - mobility/intrusion/a-cross-shipment-intrudes
- outcome: error
  reason: 'A Fremen arrival in the storm crashes: the losses go to tanked_units, and the field is called tank_units.'
  ids:
  - guild/fremen-arrival/in-advanced-the-storm-takes-half-rounded-up/4-forces-2-fremen-forces-2-fremen-forces
  - guild/fremen-arrival/in-advanced-the-storm-takes-half-rounded-up/5-forces-3-fremen-forces-2-fremen-forces
  - guild/fremen-arrival/in-advanced-the-storm-takes-half-rounded-up/3-fedaykin-2-fedaykin-1-fedaykin
  - guild/fremen-arrival/the-storm-takes-half-of-a-mixed-group-of-either-kind
  - mobility/fremen-storm/the-fremen-do-not-move-into-the-storm/advanced
- outcome: failed
  reason: A pass is final for that card, so the auction ends before those who passed can bid or pass again.
  ids:
  - alliance/auction/a-faction-that-has-passed-may-bid-again/advanced
  - alliance/auction/a-faction-that-fills-its-hand-bids-no-more/advanced
  - alliance/auction/the-next-faction-opens-the-bidding-on-the-next-card/advanced
  - alliance/auction/one-card-is-sold-for-each-faction-with-room-in-its-hand/advanced
- outcome: failed
  reason: The Emperor's revival of a Fedaykin does not count towards the one a turn.
  ids:
  - alliance/emperor-revival-limits/the-emperor-may-pay-for-the-turns-one-fedaykin
  - alliance/emperor-revival-limits/the-emperor-cannot-pay-for-a-second-fedaykin
- outcome: failed
  reason: 'Another reading: every faction is shown the answer to Prescience.'
  ids:
  - alliance/group-voice-and-prescience/prescience-shows-nothing-to-the-ally-who-is-not-fighting/advanced
  - battle/prescience/a-faction-outside-the-battle-does-not-see-the-answer/advanced
- outcome: failed
  reason: 'Another reading: a contested stronghold counts for the faction that entered it first.'
  ids:
  - alliance/holdings/a-contested-stronghold-counts-for-nobody/advanced
- outcome: failed
  reason: 'Another reading: a proposal stands until its maker changes it, so one that was refused can still be accepted.'
  ids:
  - alliance/nexus/a-refusal-ends-a-proposal-and-a-new-one-may-be-accepted/advanced
- outcome: failed
  reason: Alliances of any size are always allowed; there is no option to turn off.
  ids:
  - alliance/nexus/without-the-option-a-pair-takes-no-third-member/advanced
- outcome: failed
  reason: With three players a lone faction needs four strongholds, by the engine's own table of targets.
  ids:
  - alliance/two-players/three-strongholds-win-once-there-is-a-third-player/advanced
- outcome: failed
  reason: 'Harkonnen gets nothing for an execution: the 2 spice are added to the state before the action.'
  ids:
  - battle/capture/an-execution-brings-two-spice-whatever-the-leaders-value
- outcome: failed
  reason: After a Karama a Fedaykin dials as 1, but still counts as 2 among the casualties.
  ids:
  - battle/elites/after-a-karama-a-fedaykin-is-ordinary-for-that-battle-only
- outcome: failed
  reason: 'The engine has no spice support: every force counts in full without spice.'
  ids:
  - battle/elites/two-sardaukar-give-no-more-than-that/advanced-3-0
  - battle/elites/a-sardaukar-is-worth-two-with-spice-and-one-without/2-0-2
  - battle/kwisatz-haderach/atreides-forces-count-as-lost-whether-it-wins-or-loses/thufir-hawat-2-2-3
  - battle/support/supported-forces-count-in-full-and-the-others-half/3-0-6
- outcome: failed
  reason: An explosion leaves the territory's spice.
  ids:
  - battle/explosion/the-opponents-shield-destroys-both-armies-both-leaders-and-the-spice/advanced
- outcome: failed
  reason: 'An explosion never kills the Kwisatz Haderach: its leader''s name is compared with the leader''s whole
    record.'
  ids:
  - battle/kwisatz-haderach/an-explosion-kills-it
- outcome: failed
  reason: Forces lost to the storm count towards the Kwisatz Haderach.
  ids:
  - battle/kwisatz-haderach/forces-lost-to-the-storm-do-not-count
- outcome: failed
  reason: A plan without a leader may hold a weapon or a defence.
  ids:
  - battle/plan/without-a-leader-no-card-can-be-played/crysknife-none/advanced
  - battle/plan/without-a-leader-no-card-can-be-played/none-shield/advanced
- outcome: failed
  reason: 'Rules library only: two Sardaukar or Fedaykin may be revived at once, since the check counts the string
    "2" in a list of numbers. The client offers only one.'
  ids:
  - battle/revival/two-of-them-may-not/emperor-sardaukar
  - battle/revival/two-of-them-may-not/fremen-fedaykin
- outcome: failed
  reason: The Voice's demand for a card holds for a faction that has no leader to carry it.
  ids:
  - battle/voice/a-demand-is-ignored-when-no-leader-could-carry-the-card/advanced
- outcome: failed
  reason: A faction with no leader must play its Cheap Hero even when the Voice forbids it, and so has no legal
    plan.
  ids:
  - battle/voice/a-faction-whose-only-cheap-hero-is-forbidden-goes-without-a-leader/advanced
- outcome: failed
  reason: Allies in one territory are made to fight. The engine seldom lets them meet, since it refuses entry to
    an ally's territory.
  ids:
  - battle/where/allies-do-not-fight-each-other/advanced
- outcome: failed
  reason: The engine pays no stronghold income.
  ids:
  - collection/spice/advisors-in-a-city-bring-neither-its-rate-nor-its-income
  - collection/spice/both-cities-together-still-give-three-and-only-to-their-holder
  - collection/income/three-strongholds-pay-their-holder-in-advanced/arrakeen-2
  - collection/income/three-strongholds-pay-their-holder-in-advanced/carthag-2
  - collection/income/three-strongholds-pay-their-holder-in-advanced/tueks-sietch-1
  - collection/income/stronghold-income-adds-up-and-only-in-advanced/an-advanced-5
- outcome: failed
  reason: Forces collect spice from any sector of their territory, not only their own.
  ids:
  - collection/spice/forces-in-another-sector-of-the-territory-do-not-help/advanced
  - collection/spice/spice-stays-where-nobody-stands-in-its-sector/advanced
- outcome: failed
  reason: A faction may never enter its ally's territory, not even the Polar Sink or to move on.
  ids:
  - guild/ally-territory/a-faction-ships-into-its-allys-stronghold-and-moves-out/advanced
  - guild/ally-territory/allies-stay-together-in-the-polar-sink/advanced
- outcome: failed
  reason: A move may not end beside an ally, even in the Polar Sink.
  ids:
  - guild/ally-territory/a-move-may-end-beside-an-ally-in-the-polar-sink/advanced
- outcome: failed
  reason: Only the shipper may buy the Guild rate with a Karama.
  ids:
  - guild/bought-rate/ally-or-rival-may-buy-the-rate-for-the-shipper/the-emperor/advanced
  - guild/bought-rate/ally-or-rival-may-buy-the-rate-for-the-shipper/harkonnen/advanced
  - guild/bought-rate/the-buyers-own-shipment-is-not-the-cheaper-for-it/advanced
- outcome: failed
  reason: After a whole garrison returns, the Guild still takes up a place in the stronghold.
  ids:
  - guild/return/a-garrison-that-has-returned-leaves-its-place-in-the-stronghold-free/advanced
- outcome: failed
  reason: A faction may ship after it has moved.
  ids:
  - guild/turn-order/moving-forfeits-an-unused-shipment/advanced
- outcome: failed
  reason: Advisors may flip to fighters in a stronghold that two other factions hold.
  ids:
  - mobility/advisors/advisors-cannot-flip-in-a-full-stronghold
- outcome: failed
  reason: 'Another reading: advisors may not move into a stronghold that two other factions hold.'
  ids:
  - mobility/advisors/advisors-walk-into-a-full-stronghold
- outcome: failed
  reason: 'Another reading: an advisor that came along in this turn may move on and become a fighter among rivals.'
  ids:
  - mobility/advisors/an-advisor-that-has-just-come-along-cannot-flip-among-rivals
- outcome: failed
  reason: 'Advisors that move in with a rival always become fighters: the choice to remain advisors does not mark
    the new territory.'
  ids:
  - mobility/advisors/an-advisor-that-has-just-come-along-may-move-on-as-an-advisor
  - mobility/advisors/advisors-that-move-in-with-a-rival-stay-advisors
- outcome: failed
  reason: Fighters that join advisors turn them into fighters, instead of becoming advisors.
  ids:
  - mobility/advisors/fighters-that-move-in-with-advisors-become-advisors
- outcome: failed
  reason: Only the shipper may play a Karama against the accompaniment.
  ids:
  - mobility/advisors/karama-keeps-the-advisor-at-home
- outcome: failed
  reason: The Bene Gesserit may not ship into a stronghold in which they have advisors.
  ids:
  - mobility/advisors/shipped-forces-join-advisors-as-advisors
- outcome: failed
  reason: Atreides sees the next Spice card at all times, not only from the Shipment phase.
  ids:
  - mobility/caladan-other-phases/the-look-does-not-come-a-phase-early/advanced
- outcome: failed
  reason: Hajr may be played in another faction's turn.
  ids:
  - mobility/hajr/it-is-not-played-after-the-holders-turn/advanced
- outcome: failed
  reason: 'Another reading: advisors who are left alone are still advisors after the Mentat Pause.'
  ids:
  - mobility/intrusion/advisors-left-alone-are-fighters-after-the-mentat-pause
- outcome: failed
  reason: Ornithopters are dealt once a turn, in the Storm phase, and not by who is in a city when the move starts.
  ids:
  - mobility/leaving-the-city/with-none-left-in-arrakeen-the-second-move-does-not-fly/advanced
  - mobility/advisors/advisors-that-have-flipped-give-ornithopters
  - mobility/move/forces-just-shipped-to-carthag-give-ornithopters/advanced
- outcome: failed
  reason: 'The map has no border between Arsunt and Hagga Basin: a hyphen is missing in the name.'
  ids:
  - mobility/move/arsunt-borders-on-hagga-basin/advanced
  - mobility/borders/a-force-on-foot-crosses-the-border/arsunt-sector-12-hagga-basin-sector-12-7
- outcome: failed
  reason: The map does not join sectors 18 and 1 of Cielago West.
  ids:
  - mobility/move/one-territory-lies-across-sectors-18-and-1/advanced
- outcome: failed
  reason: Of two factions in Arrakeen or Carthag, only the first to enter has ornithopters.
  ids:
  - mobility/shared-city/both-rivals-in-a-city-have-ornithopters/arrakeen/advanced
  - mobility/shared-city/both-rivals-in-a-city-have-ornithopters/carthag/advanced
- outcome: failed
  reason: The Fremen's loss of half to the storm is rounded down.
  ids:
  - mobility/storm/only-the-advanced-fremen-save-half/an-advanced-game-5-3
  - mobility/storm/a-fedaykin-counts-as-one-force-in-the-storm
- outcome: failed
  reason: A storm that passes from sector 18 to sector 1 strikes nothing on its way.
  ids:
  - mobility/storm/the-storm-goes-on-from-sector-18-to-sector-1/advanced
- outcome: unsupported
  reason: No command lets an ally pay a share of a bid.
  ids:
  - alliance/auction/an-ally-pays-part-or-all-of-a-bid/2-3/advanced
  - alliance/auction/an-ally-pays-part-or-all-of-a-bid/0-5/advanced
  - alliance/auction/what-the-emperor-pays-for-its-ally-comes-back-to-it/advanced
  - alliance/auction/allies-cannot-bid-more-than-they-have-together/advanced
  - alliance/auction/a-faction-that-is-no-ally-funds-no-bid/advanced
- outcome: unsupported
  reason: The engine changes alliances once, as the Nexus ends. A faction changes allies there in one step, not
    two.
  ids:
  - alliance/nexus/a-faction-leaves-one-ally-and-takes-another-in-one-nexus/advanced
- outcome: unsupported
  reason: A faction names only its own allies, so it cannot speak of an alliance of others.
  ids:
  - alliance/nexus/nobody-else-can-agree-for-the-invited-faction/harkonnen/advanced
- outcome: unsupported
  reason: The engine has no spice support, so a plan cannot name spice or half a point.
  ids:
  - battle/elites/a-sardaukar-is-worth-two-with-spice-and-one-without/4-2-2
  - battle/elites/a-sardaukar-is-worth-two-with-spice-and-one-without/3-1-2
  - battle/elites/a-sardaukar-is-worth-two-with-spice-and-one-without/2-1-1
  - battle/elites/two-sardaukar-give-no-more-than-that/advanced-5-2
  - battle/elites/against-fremen-a-sardaukar-is-an-ordinary-force
  - battle/elites/sardaukar-cannot-be-dialled-double-against-fremen
  - battle/elites/after-a-karama-a-sardaukar-is-an-ordinary-force
  - battle/elites/the-winner-picks-either-mix-that-matches-its-dial-and-spice/5-emperor-forces
  - battle/elites/the-winner-picks-either-mix-that-matches-its-dial-and-spice/2-emperor-forces-and-1-sardaukar
  - battle/elites/a-mix-that-does-not-match-is-not-taken/3-forces
  - battle/elites/a-mix-that-does-not-match-is-not-taken/1-force-and-1-sardaukar
  - battle/elites/a-mix-that-does-not-match-is-not-taken/2-sardaukar
  - battle/elites/without-a-karama-no-sardaukar-is-worth-a-half-even-in-a-plan-that-would-lose
  - battle/explosion/support-is-spent-in-an-explosion-too
  - battle/kwisatz-haderach/it-outlives-its-leader-and-fights-again-in-the-same-territory
  - battle/outcome/the-aggressor-wins-a-tie/advanced-4-1
  - battle/outcome/the-defender-wins-by-one/advanced-4-2
  - battle/plan/a-dial-cannot-be-finer-than-a-half/advanced
  - battle/support/supported-forces-count-in-full-and-the-others-half/0.5-0-1
  - battle/support/supported-forces-count-in-full-and-the-others-half/2.5-2-3
  - battle/support/supported-forces-count-in-full-and-the-others-half/4-2-6
  - battle/support/supported-forces-count-in-full-and-the-others-half/6-6-6
  - battle/support/a-dial-cannot-exceed-what-the-spice-supports/3.5-0
  - battle/support/a-dial-cannot-exceed-what-the-spice-supports/4.5-2
  - battle/support/a-dial-cannot-exceed-what-the-spice-supports/6-5
  - battle/support/a-faction-may-spend-its-last-spice-and-the-loser-pays-too
  - battle/support/a-faction-cannot-spend-spice-that-it-lacks
  - battle/support/half-a-point-decides-a-battle
  - battle/support/spice-that-no-dialled-force-can-use-is-refused/advanced-emperor-caid-3
  - battle/support/spice-that-no-dialled-force-can-use-is-refused/advanced-fremen-jamis-1
  - battle/support/spice-for-each-dialled-force-is-accepted
  - battle/traitors/the-caller-pays-no-support-and-the-betrayed-pay-theirs
  - suk/baseline/the-winner-loses-its-dial-and-the-loser-everything/advanced-4
  - suk/baseline/support-and-elite-strength-fix-the-casualties
- outcome: unsupported
  reason: The winner's discard can name only the plan's weapon and defence.
  ids:
  - battle/spoils/the-winner-cannot-give-up-a-card-that-it-did-not-play/advanced
- outcome: unsupported
  reason: No command lets an ally pay a share of a shipment. The engine has the Emperor's gift, and bribes that
    are collected later.
  ids:
  - guild/aid/an-ally-pays-some-or-all-to-the-guild/5-1-5/advanced
  - guild/aid/an-ally-pays-some-or-all-to-the-guild/2-4-2/advanced
  - guild/aid/an-ally-pays-some-or-all-to-the-guild/0-6-0/advanced
  - guild/aid/an-ally-pays-for-a-shipper-who-could-have-paid/advanced
  - guild/aid/a-share-cannot-exceed-the-price/advanced
  - guild/aid/at-the-guild-rate-a-share-cannot-exceed-the-half-price/advanced
  - guild/aid/only-an-ally-may-pay/advanced
  - guild/aid/the-shipper-must-afford-the-rest/advanced
  - guild/aid/without-the-guild-both-shares-go-to-the-bank/advanced
  - guild/aid/the-guilds-share-does-not-come-back-to-it/2-4/advanced
  - guild/aid/the-guilds-share-does-not-come-back-to-it/6-0/advanced
  - guild/aid/the-guilds-share-of-a-cross-shipment-goes-to-the-bank/advanced
  - guild/aid/an-allys-share-of-the-guilds-own-shipment-goes-to-the-guild/ships-5-forces-reserves-red-chasm-2-3/advanced
  - guild/aid/an-allys-share-of-the-guilds-own-shipment-goes-to-the-guild/cross-ships-5-forces-from-tueks-sietch-tueks-sietch-carthag-3-0/advanced
  - guild/aid/an-allys-share-of-the-guilds-own-shipment-goes-to-the-guild/returns-5-forces-from-tueks-sietch-tueks-sietch-reserves-1-2/advanced
  - guild/aid/the-donor-keeps-its-own-shipment-and-the-shipper-has-used-up-its-own/advanced
  - guild/aid/a-donor-that-has-shipped-may-still-pay-for-its-ally/advanced
  - guild/bought-rate/an-allys-share-of-a-bought-rate-goes-to-the-bank-too/advanced
  - guild/pledges/a-share-may-take-the-whole-pledge-and-no-more/advanced
  - guild/pledges/an-ally-that-has-pledged-nothing-pays-nothing/advanced
  - guild/pledges/the-guild-cannot-pay-its-part-out-of-the-share-that-it-is-about-to-receive/advanced
  - guild/pledges/the-guild-pays-its-part-with-spice-that-it-already-has/advanced
  - guild/pledges/a-named-share-is-not-topped-up-from-the-pledge/advanced
- outcome: unsupported
  reason: A Karama buys the Guild rate only for a paid shipment from reserves.
  ids:
  - guild/bought-rate/a-bought-rate-opens-no-route/cross-ships-carthag/advanced
  - guild/bought-rate/a-bought-rate-opens-no-route/returns-reserves/advanced
  - guild/bought-rate/a-bought-rate-serves-a-route-that-the-shipper-has/emperor-cross-ships-carthag/advanced
  - guild/bought-rate/a-bought-rate-serves-a-route-that-the-shipper-has/guild-returns-reserves/advanced
- outcome: unsupported
  reason: A move, cross-shipment or return takes its forces from one sector.
  ids:
  - guild/cross-shipment/a-group-from-two-sectors-is-priced-as-one/advanced
  - guild/cross-shipment/a-cross-shipment-leaves-from-one-territory/advanced
  - guild/cross-shipment/exactly-the-named-sardaukar-cross
  - guild/legal-destination/a-group-that-is-partly-under-storm-cannot-be-transported/advanced
  - guild/return/a-return-from-two-sectors-is-priced-as-one/advanced
  - guild/return/a-return-leaves-from-one-territory/advanced
  - mobility/move/a-group-comes-from-one-territory/advanced
  - mobility/move/a-group-gathers-from-several-sectors/advanced
  - mobility/move/a-group-does-not-gather-across-the-storm/advanced
- outcome: unsupported
  reason: A cross-shipment starts in a territory, so the Fremen cannot cross from their reserves.
  ids:
  - guild/fremen-transport/allied-fremen-pay-to-cross-from-the-south/arrakeen-3/advanced
  - guild/fremen-transport/allied-fremen-pay-to-cross-from-the-south/red-chasm-5/advanced
  - guild/fremen-transport/fedaykin-cross-from-the-south-at-the-same-price
  - guild/fremen-transport/without-the-alliance-the-fremen-cannot-cross-from-the-south/advanced
  - guild/fremen-transport/the-crossing-needs-its-forces-and-its-price/4-3/advanced
  - guild/fremen-transport/the-crossing-needs-its-forces-and-its-price/5-2/advanced
  - guild/fremen-transport/no-other-ally-has-reserves-on-the-planet/advanced
  - mobility/accompaniment-occasions/the-fremen-crossing-from-the-south-is-no-occasion/advanced
- outcome: unsupported
  reason: 'A shipment of no forces cannot be written: the parser raises ValueError, which the engine''s server shows
    as a bad command.'
  ids:
  - guild/legal-destination/an-empty-shipment-costs-nothing-and-brings-nothing/advanced
  - mobility/accompaniment-occasions/a-shipment-of-no-forces-is-no-occasion/advanced
- outcome: unsupported
  reason: The Bene Gesserit cannot choose where their force goes. It follows the shipment, or goes to the Polar
    Sink if they have fighters there.
  ids:
  - mobility/accompaniment-occasions/each-shipment-of-the-phase-is-a-new-occasion/advanced
  - mobility/accompaniment-occasions/the-guilds-shipment-from-reserves-is-an-occasion/advanced
  - mobility/accompaniment-occasions/a-shipment-is-an-occasion-and-the-move-after-it-is-none/advanced
  - mobility/accompaniment/one-force-goes-free-to-the-polar-sink/arrakeen-3/advanced
  - mobility/accompaniment/one-force-goes-free-to-the-polar-sink/red-chasm-6/advanced
  - mobility/accompaniment/coming-along-leaves-the-bene-gesserit-their-own-shipment/advanced
  - mobility/accompaniment/without-homeworlds-thin-reserves-are-enough/1/advanced
  - mobility/accompaniment/without-homeworlds-thin-reserves-are-enough/10/advanced
  - mobility/accompaniment/karama-keeps-the-force-at-home-and-the-shipment-stands/advanced
  - mobility/accompaniment/a-karama-that-stays-in-the-hand-stops-nobody/advanced
  - mobility/accompaniment/another-card-does-not-stop-the-force/advanced
  - mobility/advisors/an-advisor-cannot-go-to-a-third-place
  - mobility/advisors/an-advisor-cannot-land-in-the-storm
  - mobility/advisors/a-force-that-comes-along-to-fighters-is-no-advisor
  - mobility/advisors/an-advisor-cannot-go-to-another-sietch-than-the-shipment
- outcome: unsupported
  reason: The command that accompanies a shipment always sends one force.
  ids:
  - mobility/accompaniment/without-homeworlds-two-may-not-go/advanced
