from bot.forges.sites import github_site


def test_uploads_of_a_tenant_of_enterprise_cloud():
    ours = "https://acme.ghe.com/user-attachments/files/12/run.log"
    text = f"[run.log]({ours}) {ours.replace('acme', 'other')}"
    site = github_site("https://api.acme.ghe.com")
    assert [upload.url for upload in site.uploads_in(text)] == [ours]
