id: pearl_divers
name: Pearl Divers
