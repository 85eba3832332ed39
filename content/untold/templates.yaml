templates:
  union_v_flux:
    name: Union against Horrors
    flavor: The fence was meant to be enough.
    armies: [union_patrol, flux_outbreak]
  churl_v_europa:
    name: Churls against Europa
    flavor: The border has moved again.
    armies: [churl_raid, europa_lance]
  free_company_v_europa:
    name: Free Company against Europa
    armies: [free_company, europa_lance]
  union_v_flux_large:
    name: Union against Horrors, in Force
    armies: [union_company, flux_tide]
  churl_v_europa_large:
    name: Churls against Europa, in Force
    armies: [churl_horde, europa_host]
  wanderers_v_flux:
    name: Wanderers against Horrors
    armies: [wanderers, flux_tide]
  three_way:
    name: Three-Way Battle
    armies: [union_patrol, churl_raid, europa_levy]
  four_way:
    name: Four-Way Battle
    armies: [union_patrol, free_company, churl_raid, europa_levy]
