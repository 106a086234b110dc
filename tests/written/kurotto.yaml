name: Kurotto
cells: [shaded, white]
holes: number
rules:
  - {say: A number gives the total size of the shaded groups beside it., each: number, must: "size(group(shaded, beside)) == number"}
